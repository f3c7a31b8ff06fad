/* language/binary-trees.cs, with malloc and free. */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DEPTH = 18 };

typedef struct Tree {
    struct Tree *left, *right;
} Tree;

static Tree *build(int depth)
{
    Tree *tree = malloc(sizeof(Tree));
    *tree = depth == 0 ? (Tree){NULL, NULL} : (Tree){build(depth - 1), build(depth - 1)};
    return tree;
}

static int count_and_free(Tree *tree)
{
    int count = tree->left ? 1 + count_and_free(tree->left) + count_and_free(tree->right) : 1;
    free(tree);
    return count;
}

int main(void)
{
    printf("%d\n", count_and_free(build(MAX_DEPTH + 1)));
    Tree *long_lived = build(MAX_DEPTH);
    for (int depth = 4; depth <= MAX_DEPTH; depth += 4) {
        long nodes = 0;
        for (int i = 0; i < 1 << (MAX_DEPTH - depth + 4); i++)
            nodes += count_and_free(build(depth));
        printf("%ld\n", nodes);
    }
    printf("%d\n", count_and_free(long_lived));
}
