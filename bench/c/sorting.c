/* library/sorting.cs, with a typed quicksort, a red-black tree and a heap of four children. */
#include "common.h"

#include <stdio.h>

enum { NUMBER_COUNT = 2000000, STAFF_COUNT = 300000, SHORT_RUN = 16, CHILD_COUNT = 4 };

/* The pivot is the median of three, and short runs are sorted by insertion. */
#define DEFINE_SORT(name, Item, less)                                                     \
    static void name(Item *items, int count)                                              \
    {                                                                                     \
        while (count > SHORT_RUN) {                                                       \
            Item a = items[0];                                                            \
            Item b = items[count / 2];                                                    \
            Item c = items[count - 1];                                                    \
            Item pivot = less(a, b) == less(b, c) ? b : less(a, b) == less(a, c) ? c : a; \
            int left = 0;                                                                 \
            for (int right = count - 1;; left++, right--) {                               \
                while (less(items[left], pivot))                                          \
                    left++;                                                               \
                while (less(pivot, items[right]))                                         \
                    right--;                                                              \
                if (left >= right)                                                        \
                    break;                                                                \
                Item moved = items[left];                                                 \
                items[left] = items[right];                                               \
                items[right] = moved;                                                     \
            }                                                                             \
            name(items + left, count - left);                                             \
            count = left;                                                                 \
        }                                                                                 \
        for (int i = 1; i < count; i++) {                                                 \
            Item item = items[i];                                                         \
            int hole = i;                                                                 \
            for (; hole > 0 && less(item, items[hole - 1]); hole--)                       \
                items[hole] = items[hole - 1];                                            \
            items[hole] = item;                                                           \
        }                                                                                 \
    }

typedef struct Employee {
    int id, salary;
    const char *name;
} Employee;

static bool is_smaller(int a, int b)
{
    return a < b;
}

static bool earns_more(const Employee *a, const Employee *b)
{
    return a->salary != b->salary ? a->salary > b->salary : a->id < b->id;
}

static bool is_earlier(const char *a, const char *b)
{
    return strcmp(a, b) < 0;
}

DEFINE_SORT(sort_numbers, int, is_smaller)
DEFINE_SORT(sort_staff, Employee *, earns_more)
DEFINE_SORT(sort_names, const char *, is_earlier)

/* Red links lean left. */
typedef struct Tree {
    struct Tree *children[2];
    int key, value;
    bool is_red;
} Tree;

static bool is_red(const Tree *tree)
{
    return tree && tree->is_red;
}

static Tree *lift_child(Tree *tree, int side)
{
    Tree *child = tree->children[side];
    tree->children[side] = child->children[!side];
    child->children[!side] = tree;
    child->is_red = tree->is_red;
    tree->is_red = true;
    return child;
}

static Tree *find(Tree *tree, int key)
{
    while (tree && tree->key != key)
        tree = tree->children[key > tree->key];
    return tree;
}

static Tree *insert(Tree *tree, int key, int value)
{
    if (!tree) {
        tree = malloc(sizeof(Tree));
        *tree = (Tree){.key = key, .value = value, .is_red = true};
        return tree;
    }
    tree->children[key > tree->key] = insert(tree->children[key > tree->key], key, value);
    if (is_red(tree->children[1]) && !is_red(tree->children[0]))
        tree = lift_child(tree, 1);
    if (is_red(tree->children[0]) && is_red(tree->children[0]->children[0]))
        tree = lift_child(tree, 0);
    if (is_red(tree->children[0]) && is_red(tree->children[1])) {
        tree->is_red = true;
        tree->children[0]->is_red = tree->children[1]->is_red = false;
    }
    return tree;
}

static void set(Tree **root, int key, int value)
{
    Tree *found = find(*root, key);
    if (found) {
        found->value = value;
    } else {
        *root = insert(*root, key, value);
        (*root)->is_red = false;
    }
}

typedef struct Waiting {
    const Employee *employee;
    long priority;
} Waiting;

typedef LIST(Waiting) Queue;

static void enqueue(Queue *queue, Waiting item)
{
    int hole = queue->count;
    LIST_PUSH(*queue, item);
    Waiting *items = queue->items;
    for (; hole > 0 && item.priority < items[(hole - 1) / CHILD_COUNT].priority;
         hole = (hole - 1) / CHILD_COUNT)
        items[hole] = items[(hole - 1) / CHILD_COUNT];
    items[hole] = item;
}

static const Employee *dequeue(Queue *queue)
{
    Waiting *items = queue->items;
    int count = --queue->count, hole = 0;
    Waiting first = items[0], last = items[count];
    for (int child = 1; child < count; child = CHILD_COUNT * hole + 1) {
        int least = child;
        for (int i = child + 1; i < child + CHILD_COUNT && i < count; i++)
            least = items[i].priority < items[least].priority ? i : least;
        if (last.priority <= items[least].priority)
            break;
        items[hole] = items[least];
        hole = least;
    }
    items[hole] = last;
    return first.employee;
}

int main(void)
{
    Random random = random_seeded(3);
    static int numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++)
        numbers[i] = random_next(&random);
    sort_numbers(numbers, NUMBER_COUNT);
    printf("%d\n", numbers[NUMBER_COUNT / 2]);

    static Employee *staff[STAFF_COUNT];
    for (int id = 0; id < STAFF_COUNT; id++) {
        char name[16];
        snprintf(name, sizeof name, "name%d", random_below(&random, 100000));
        staff[id] = malloc(sizeof(Employee));
        *staff[id] = (Employee){id, random_between(&random, 30000, 90000), strdup(name)};
    }
    sort_staff(staff, STAFF_COUNT);
    printf("Employee { Id = %d, Name = %s, Salary = %d }\n", staff[1000]->id, staff[1000]->name,
           staff[1000]->salary);

    static const char *names[STAFF_COUNT];
    for (int i = 0; i < STAFF_COUNT; i++)
        names[i] = staff[i]->name;
    sort_names(names, STAFF_COUNT);
    puts(names[STAFF_COUNT / 3]);

    Tree *salaries = NULL;
    Queue queue = {0};
    for (int i = 0; i < STAFF_COUNT; i++) {
        set(&salaries, staff[i]->id * 31 % 50021, staff[i]->salary);
        enqueue(&queue, (Waiting){staff[i], staff[i]->id * 7919L % 400009});
    }
    unsigned long checksum = 0;
    while (queue.count)
        checksum = checksum * 3 + find(salaries, dequeue(&queue)->id * 31 % 50021)->value;
    printf("%ld\n", (long)checksum);
}
