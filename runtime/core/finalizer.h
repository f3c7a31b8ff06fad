/* Runs finalizers: on a thread of their own if the program has threads, else in the pauses of its
 * only thread. */
#pragma once

/* Called at the end of each collection, while the world is still stopped. */
void kiln_finalizers_notice(void);

/* Without a finalizer thread, runs those that are pending, unless a lock is held. May collect. */
void kiln_finalizers_poll(void);
