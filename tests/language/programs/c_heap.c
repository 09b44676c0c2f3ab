#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct node {
    char *word;
    struct node *next;
} node_t;

typedef struct { int x, y; } Point;

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

struct node *push(struct node *top, const char *word)
{
    node_t *n = (node_t *) malloc(sizeof(node_t));
    n->word = strcpy((char *) malloc(strlen(word) + 1), word);
    n->next = top;
    return n;
}

int main()
{
    int i, *a = (int *) calloc(2, sizeof *a);
    node_t *top = push(push(NULL, "one"), "two");
    Point p = { .x = 1, .y = 2 };
    a = (int *) realloc(a, 5 * sizeof(int));
    for (i = 2; i < 5; i++) *(a + i) = 7 - i * i;
    qsort(a, 5, sizeof(int), compare);
    for (i = 0; i < 5; i++) printf("%d ", i[a]);
    while (top) {
        node_t *next = top->next;
        printf("%s ", top->word);
        free(top->word);
        free(top);
        top = next;
    }
    free(a);
    printf("%d\n", p.x + p.y);
    return 0;
}
