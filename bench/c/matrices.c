/* language/matrices.cs, without checks or a collector. */
#include <stdio.h>
#include <stdlib.h>

enum { ORDER = 400, SIDE = 300 };

typedef double Row[ORDER];
typedef double PlateRow[SIDE];

static Row *fill(int seed)
{
    Row *matrix = malloc(ORDER * sizeof(Row));
    for (int i = 0; i < ORDER; i++) {
        for (int j = 0; j < ORDER; j++)
            matrix[i][j] = (i * seed + j * j) % 17 / (8.0 * ORDER);
    }
    return matrix;
}

/* Frees `left`. */
static Row *multiply(Row *left, Row *right)
{
    Row *product = calloc(ORDER, sizeof(Row));
    for (int i = 0; i < ORDER; i++) {
        for (int k = 0; k < ORDER; k++) {
            for (int j = 0; j < ORDER; j++)
                product[i][j] += left[i][k] * right[k][j];
        }
    }
    free(left);
    return product;
}

static void spread(PlateRow *from, PlateRow *to)
{
    for (int y = 1; y < SIDE - 1; y++) {
        for (int x = 1; x < SIDE - 1; x++)
            to[y][x] = 0.25 * (from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1]);
    }
}

int main(void)
{
    Row *a = fill(3), *b = fill(5);
    for (int i = 0; i < 6; i++)
        a = multiply(a, b);
    printf("%lld\n", (long long)(a[ORDER / 2][ORDER / 3] * 1e12));

    static PlateRow plates[2][SIDE];
    for (int x = 0; x < SIDE; x++)
        plates[0][0][x] = plates[1][0][x] = 100;
    for (int step = 0; step < 1500; step++)
        spread(plates[step % 2], plates[1 - step % 2]);
    printf("%lld\n", (long long)(plates[0][20][SIDE / 2] * 1e12));
}
