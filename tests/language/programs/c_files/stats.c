#include "stats.h"

void add(struct stats *s, float x) { s->n++; (*s).sum += x; }

float mean(struct stats s) { return s.n ? s.sum / s.n : 0; }
