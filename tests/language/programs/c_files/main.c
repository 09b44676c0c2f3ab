#include <stdio.h>
#include "stats.h"

int main(void) {
    FILE *in = fopen("numbers.txt", "r"), *out;
    struct stats s = {0, 0};
    float x;
    if (in == NULL) { perror("numbers.txt"); return 1; }
    while (fscanf(in, "%f", &x) != EOF) add(&s, x);
    fclose(in);
    out = fopen("mean.txt", "w");
    fprintf(out, "%.3f\n", mean(s));
    printf("%d numbers\n", s.n);
    return 0; /* out is never closed */
}
