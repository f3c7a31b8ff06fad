/* For FileSystemWatcher, whose masks and events are Linux's own. */
#include "system.h"

#include <sys/inotify.h>

Descriptor SystemNative_INotifyInit(void)
{
    return inotify_init1(IN_CLOEXEC);
}

int32_t SystemNative_INotifyAddWatch(Descriptor fd, const char *path, uint32_t mask)
{
    return inotify_add_watch((int)fd, path, mask);
}

int32_t SystemNative_INotifyRemoveWatch(Descriptor fd, int32_t watch)
{
    return inotify_rm_watch((int)fd, watch);
}
