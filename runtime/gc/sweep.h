/* Turns the marks of a finished trace into free blocks and holes. It reads the tables only. */
#pragma once

/* Leaves all marks clear, and the old space's allocators reset. */
void gc_sweep(void);
