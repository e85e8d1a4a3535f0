/* Servers run on old systems. The linker sends here each call that would ask for a newer glibc than 2.17, including
 * those of the C++ runtime inside a drop-in, and these do the same by what 2.17 has. */
/* NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): glibc and the linker choose the names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>

/* The newer versions differ only in how they report an error. */
#define OLD_MATHS(name, parameters, arguments)                 \
    double Old_##name parameters;                              \
    __asm__(".symver Old_" #name "," #name "@" FIRST_VERSION); \
    double __wrap_##name parameters { return Old_##name arguments; }

OLD_MATHS(exp, (double x), (x))
OLD_MATHS(log, (double x), (x))
OLD_MATHS(pow, (double x, double y), (x, y))
OLD_MATHS(hypot, (double x, double y), (x, y))

/* The number that stands for today's layout of the result. */
#if defined(__i386__)
#define STAT_LAYOUT 3
#elif defined(__x86_64__)
#define STAT_LAYOUT 1
#else
#define STAT_LAYOUT 0
#endif

#define OLD_STAT(name, old)                              \
    int old(int layout, const char* path, void* result); \
    int __wrap_##name(const char* path, void* result) { return old(STAT_LAYOUT, path, result); }

OLD_STAT(stat, __xstat)
OLD_STAT(lstat, __lxstat)
OLD_STAT(stat64, __xstat64)
OLD_STAT(lstat64, __lxstat64)

/* The C++ runtime then always counts references atomically. */
char __libc_single_threaded = 0;

struct Search {
    ElfW(Addr) address;
    struct dl_find_object* result;
};

static int FindUnwindTable(struct dl_phdr_info* library, size_t size, void* context) {
    const struct Search* search = context;
    const struct dl_find_object nothing = {0};
    int holdsAddress = 0;
    (void)size;
    *search->result = nothing;
    for (int index = 0; index < library->dlpi_phnum; ++index) {
        const ElfW(Phdr)* segment = &library->dlpi_phdr[index];
        const ElfW(Addr) start = library->dlpi_addr + segment->p_vaddr;
        holdsAddress |= segment->p_type == PT_LOAD && search->address - start < segment->p_memsz;
        if (segment->p_type == PT_GNU_EH_FRAME)
            search->result->dlfo_eh_frame = (void*)start; /* NOLINT(performance-no-int-to-ptr) */
    }
    return holdsAddress;
}

/* Only the unwinder calls it, and that wants only the table. */
int __wrap__dl_find_object(void* address, struct dl_find_object* result) {
    struct Search search = {(ElfW(Addr))address, result};
    return dl_iterate_phdr(FindUnwindTable, &search) != 0 ? 0 : -1;
}
/* NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming) */
