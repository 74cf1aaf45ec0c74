// Preloaded under the thread sanitizer. QProcess starts a program by a clone that shares memory, which the
// sanitizer takes for a fork, and then forgets the parent's threads. This passes the call straight to glibc.
typedef int Entry(void*);
int __clone(Entry* entry, void* stack, int flags, void* argument, ...);

int clone(Entry* entry, void* stack, int flags, void* argument, int* parent, void* storage, int* child) {
    return __clone(entry, stack, flags, argument, parent, storage, child);
}
