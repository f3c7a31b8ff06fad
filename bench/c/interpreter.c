/* language/interpreter.cs, with a function pointer in each node. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node Node;
typedef long Run(const Node *node, long *scope);

/* An expression, or a statement, whose result means nothing. */
struct Node {
    Run *run;
    long number; /* a constant, a variable's slot, or a block's length */
    const Node *parts[3];
};

static long run(const Node *node, long *scope)
{
    return node->run(node, scope);
}

static long run_constant(const Node *node, long *scope)
{
    (void)scope;
    return node->number;
}

static long run_variable(const Node *node, long *scope)
{
    return scope[node->number];
}

#define DEFINE_OPERATOR(name, operator)                  \
    static long name(const Node *node, long *scope)      \
    {                                                    \
        long left = run(node->parts[0], scope);          \
        return left operator run(node->parts[1], scope); \
    }

DEFINE_OPERATOR(run_add, +)
DEFINE_OPERATOR(run_multiply, *)
DEFINE_OPERATOR(run_and, &)
DEFINE_OPERATOR(run_shift_right, >>)
DEFINE_OPERATOR(run_less, <)

static long run_assign(const Node *node, long *scope)
{
    return scope[node->parts[0]->number] = run(node->parts[1], scope);
}

static long run_if(const Node *node, long *scope)
{
    return run(run(node->parts[0], scope) ? node->parts[1] : node->parts[2], scope);
}

static long run_while(const Node *node, long *scope)
{
    while (run(node->parts[0], scope))
        run(node->parts[1], scope);
    return 0;
}

static long run_block(const Node *node, long *scope)
{
    for (long i = 0; i < node->number; i++)
        run(node->parts[i], scope);
    return 0;
}

static const Node *make(Node contents)
{
    Node *node = malloc(sizeof(Node));
    *node = contents;
    return node;
}

static const Node *leaf(Run *kind, long number)
{
    return make((Node){kind, number, {NULL}});
}

static const Node *constant(long value)
{
    return leaf(run_constant, value);
}

static const Node *pair(Run *kind, const Node *left, const Node *right)
{
    return make((Node){kind, 2, {left, right}});
}

static const Node *triple(Run *kind, const Node *first, const Node *second, const Node *third)
{
    return make((Node){kind, 3, {first, second, third}});
}

static const Node *increment(const Node *variable)
{
    return pair(run_assign, variable, pair(run_add, variable, constant(1)));
}

int main(void)
{
    const Node *start = leaf(run_variable, 0);
    const Node *n = leaf(run_variable, 1);
    const Node *steps = leaf(run_variable, 2);
    const Node *rise = pair(run_add, pair(run_multiply, n, constant(3)), constant(1));
    const Node *fall = pair(run_shift_right, n, constant(1));
    const Node *step = triple(run_if, pair(run_and, n, constant(1)), pair(run_assign, n, rise),
                              pair(run_assign, n, fall));
    const Node *sequence =
        pair(run_while, pair(run_less, constant(1), n), pair(run_block, step, increment(steps)));
    const Node *sequences =
        pair(run_while, pair(run_less, start, constant(320000)),
             triple(run_block, pair(run_assign, n, start), sequence, increment(start)));
    long scope[3] = {0};
    run(pair(run_block, pair(run_assign, start, constant(1)), sequences), scope);
    printf("%ld\n", run(steps, scope));
}
