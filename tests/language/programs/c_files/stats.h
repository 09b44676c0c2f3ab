struct stats { int n; float sum; };
void add(struct stats *s, float x);
float mean(struct stats s);
