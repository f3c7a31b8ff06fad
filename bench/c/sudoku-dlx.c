/* mixed/sudoku-dlx.cs, with the cells of a puzzle in one array. */
#include <stdio.h>

enum { COLUMN_COUNT = 324, CELLS_IN_ROW = 4, MAX_CELLS = 729 * CELLS_IN_ROW };

typedef struct Cell {
    struct Cell *left, *right, *up, *down, *head;
    int row;
    int size; /* of a column, in its head */
} Cell;

typedef struct Solver {
    Cell root, columns[COLUMN_COUNT], cells[MAX_CELLS];
    int cell_count;
    unsigned long solutions, signature;
} Solver;

static void link_before(Cell *cell, Cell *next)
{
    cell->left = next->left;
    cell->right = next;
    next->left->right = cell;
    next->left = cell;
}

static void reset(Solver *solver)
{
    solver->root.left = solver->root.right = &solver->root;
    solver->solutions = solver->signature = solver->cell_count = 0;
    for (Cell *column = solver->columns; column < solver->columns + COLUMN_COUNT; column++) {
        *column = (Cell){.up = column, .down = column, .head = column};
        link_before(column, &solver->root);
    }
}

static void add_row(Solver *solver, int row, const int *indices)
{
    Cell *first = &solver->cells[solver->cell_count];
    for (int i = 0; i < CELLS_IN_ROW; i++) {
        Cell *column = &solver->columns[indices[i]];
        Cell *cell = &solver->cells[solver->cell_count++];
        *cell = (Cell){cell, cell, column->up, column, column, row, 0};
        column->up->down = cell;
        column->up = cell;
        column->size++;
        if (cell != first)
            link_before(cell, first);
    }
}

static void cover(Cell *column)
{
    column->right->left = column->left;
    column->left->right = column->right;
    for (Cell *i = column->down; i != column; i = i->down) {
        for (Cell *j = i->right; j != i; j = j->right) {
            j->down->up = j->up;
            j->up->down = j->down;
            j->head->size--;
        }
    }
}

static void uncover(Cell *column)
{
    for (Cell *i = column->up; i != column; i = i->up) {
        for (Cell *j = i->left; j != i; j = j->left) {
            j->head->size++;
            j->down->up = j;
            j->up->down = j;
        }
    }
    column->right->left = column;
    column->left->right = column;
}

static void search(Solver *solver, unsigned long limit)
{
    Cell *best = solver->root.right;
    if (best == &solver->root) {
        solver->solutions++;
        return;
    }
    for (Cell *column = best->right; column != &solver->root; column = column->right) {
        if (column->size < best->size)
            best = column;
    }
    cover(best);
    for (Cell *r = best->down; r != best && solver->solutions < limit; r = r->down) {
        solver->signature = solver->signature * 7 + r->row;
        for (Cell *j = r->right; j != r; j = j->right)
            cover(j->head);
        search(solver, limit);
        for (Cell *j = r->left; j != r; j = j->left)
            uncover(j->head);
    }
    uncover(best);
}

int main(void)
{
    static Solver solver;
    unsigned long signature = 0;
    for (int puzzle = 0; puzzle < 600; puzzle++) {
        reset(&solver);
        for (int row = 0; row < 729; row++) {
            int r = row / 81, c = row / 9 % 9, d = row % 9, box = r / 3 * 3 + c / 3;
            if ((r * 13 + c * 7 + puzzle) % 5 != 0 || d == (r * 3 + r / 3 + c + puzzle) % 9)
                add_row(&solver, row,
                        (int[]){r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + box * 9 + d});
        }
        search(&solver, 600);
        signature ^= solver.signature + solver.solutions;
    }
    printf("%ld\n", (long)signature);
}
