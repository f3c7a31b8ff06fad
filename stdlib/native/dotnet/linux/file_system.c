/* Paths, directories and the status of files. */
#include "system.h"

#include <dirent.h>
#include <fcntl.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

/* Interop.Sys.FileStatus */
typedef struct FileStatus {
    int32_t flags, mode;
    uint32_t uid, gid;
    int64_t size_bytes;
    struct timespec accessed, modified, changed, born;
    int64_t device, special_device, inode;
    uint32_t user_flags;
} FileStatus;

/* Interop.Sys.DirectoryEntry */
typedef struct DirectoryEntry {
    const char *name;
    int32_t name_length; /* -1: it ends with NUL */
    int32_t type;
} DirectoryEntry;

static int32_t get_status(int fd, const char *path, int flags, FileStatus *result)
{
    struct stat status;
    if (RETRY(fstatat(fd, path, &status, flags)) < 0)
        return -1;
    *result = (FileStatus){
        .mode = (int32_t)status.st_mode,
        .uid = status.st_uid,
        .gid = status.st_gid,
        .size_bytes = status.st_size,
        .accessed = status.st_atim,
        .modified = status.st_mtim,
        .changed = status.st_ctim,
        .device = (int64_t)status.st_dev,
        .special_device = (int64_t)status.st_rdev,
        .inode = (int64_t)status.st_ino,
    };
    return 0;
}

int32_t SystemNative_Stat(const char *path, FileStatus *result)
{
    return get_status(AT_FDCWD, path, 0, result);
}

int32_t SystemNative_LStat(const char *path, FileStatus *result)
{
    return get_status(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, result);
}

int32_t SystemNative_FStat(Descriptor fd, FileStatus *result)
{
    return get_status((int)fd, "", AT_EMPTY_PATH, result);
}

int32_t SystemNative_Access(const char *path, int32_t mode)
{
    return access(path, mode);
}

int32_t SystemNative_ChMod(const char *path, int32_t mode)
{
    return RETRY(chmod(path, (mode_t)mode));
}

int32_t SystemNative_FChMod(Descriptor fd, int32_t mode)
{
    return RETRY(fchmod((int)fd, (mode_t)mode));
}

int32_t SystemNative_UTimensat(const char *path, const struct timespec *times)
{
    return RETRY(utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW));
}

int32_t SystemNative_FUTimens(Descriptor fd, const struct timespec *times)
{
    return RETRY(futimens((int)fd, times));
}

/* Files have no BSD flags on Linux. */
int32_t SystemNative_CanGetHiddenFlag(void)
{
    return false;
}

int32_t SystemNative_LChflagsCanSetHiddenFlag(void)
{
    return false;
}

int32_t SystemNative_LChflags(void)
{
    errno = ENOTSUP;
    return -1;
}

int32_t SystemNative_FChflags(void)
{
    return SystemNative_LChflags();
}

/* ---- Names ---- */

int32_t SystemNative_Link(const char *source, const char *path)
{
    return RETRY(link(source, path));
}

int32_t SystemNative_SymLink(const char *target, const char *path)
{
    return RETRY(symlink(target, path));
}

int32_t SystemNative_ReadLink(const char *path, char *buffer, int32_t capacity)
{
    return (int32_t)readlink(path, buffer, (size_t)capacity);
}

char *SystemNative_RealPath(const char *path)
{
    return realpath(path, NULL);
}

int32_t SystemNative_Rename(const char *from, const char *to)
{
    return RETRY(rename(from, to));
}

int32_t SystemNative_Unlink(const char *path)
{
    return RETRY(unlink(path));
}

Descriptor SystemNative_MksTemps(char *pattern, int32_t suffix_length)
{
    return mkostemps(pattern, suffix_length, O_CLOEXEC);
}

int32_t SystemNative_MkFifo(const char *path, uint32_t mode)
{
    return RETRY(mkfifo(path, mode));
}

int32_t SystemNative_MkNod(const char *path, uint32_t mode, uint32_t kind, uint32_t unit)
{
    return RETRY(mknod(path, mode, makedev(kind, unit)));
}

void SystemNative_GetDeviceIdentifiers(dev_t device, uint32_t *kind, uint32_t *unit)
{
    *kind = major(device);
    *unit = minor(device);
}

/* ---- Directories ---- */

int32_t SystemNative_MkDir(const char *path, int32_t mode)
{
    return RETRY(mkdir(path, (mode_t)mode));
}

char *SystemNative_MkdTemp(char *pattern)
{
    return mkdtemp(pattern);
}

int32_t SystemNative_RmDir(const char *path)
{
    return RETRY(rmdir(path));
}

int32_t SystemNative_ChDir(const char *path)
{
    return RETRY(chdir(path));
}

char *SystemNative_GetCwd(char *buffer, int32_t capacity)
{
    return getcwd(buffer, (size_t)capacity);
}

DIR *SystemNative_OpenDir(const char *path)
{
    return opendir(path);
}

/* 0 for an entry, -1 at the end, or else an errno. */
int32_t SystemNative_ReadDir(DIR *directory, DirectoryEntry *result)
{
    errno = 0;
    const struct dirent *entry = readdir(directory);
    if (!entry) {
        *result = (DirectoryEntry){0};
        return errno ? errno : -1;
    }
    *result = (DirectoryEntry){entry->d_name, -1, entry->d_type};
    return 0;
}

int32_t SystemNative_CloseDir(DIR *directory)
{
    return closedir(directory);
}

/* ---- Drives ---- */

/* Gives the bytes that are available to the user, that are free, and that there are in all. */
int32_t SystemNative_GetSpaceInfoForMountPoint(const char *path, uint64_t sizes[static 3])
{
    struct statfs status;
    if (RETRY(statfs(path, &status)) < 0)
        return -1;
    sizes[0] = status.f_bavail * (uint64_t)status.f_bsize;
    sizes[1] = status.f_bfree * (uint64_t)status.f_bsize;
    sizes[2] = status.f_blocks * (uint64_t)status.f_bsize;
    return 0;
}

/* Linux gives a number, and no name. */
int32_t SystemNative_GetFileSystemTypeNameForMountPoint(const char *path, char *name,
                                                        int32_t capacity, int64_t *type)
{
    struct statfs status;
    if (capacity < 1 || RETRY(statfs(path, &status)) < 0)
        return -1;
    *name = '\0';
    *type = status.f_type;
    return 0;
}

int32_t SystemNative_GetAllMountPoints(void (*found)(void *context, const char *path),
                                       void *context)
{
    FILE *mounts = setmntent("/proc/mounts", "re");
    if (!mounts)
        return -1;
    char text[BUFSIZ];
    for (struct mntent mount; getmntent_r(mounts, &mount, text, sizeof text);)
        found(context, mount.mnt_dir);
    endmntent(mounts);
    return 0;
}
