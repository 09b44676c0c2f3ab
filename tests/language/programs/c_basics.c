#include <stdio.h>
#include <string.h>
#define LEN 40

int is_palindrome(const char s[]);

int main(void)
{
    char line[LEN];
    int c, letters = 0;
    while (fgets(line, LEN, stdin) != NULL && line[0] != '.') {
        line[strcspn(line, "\n")] = '\0';
        printf("%s: %s\n", line, is_palindrome(line) ? "yes" : "no");
    }
    while ((c = getchar()) != EOF)
        if (c >= 'a' && c <= 'z')
            letters++;
    printf("%d letters\n", letters);
    return 0;
}

int is_palindrome(const char s[])
{
    int i, j;
    for (i = 0, j = strlen(s) - 1; i < j; i++, j--)
        if (s[i] != s[j])
            return 0;
    return 1;
}
