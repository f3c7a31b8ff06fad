#include "frontend/rings/library.h"

#define SERVICES "System.Runtime.CompilerServices."
#define INTEROP "System.Runtime.InteropServices."

/* Both names are patterns with `*`. The first row that matches decides. */
typedef struct PrivilegeRule {
    const char *type, *member;
    Privilege privilege;
} PrivilegeRule;

static const PrivilegeRule RULES[] = {
    {"Kiln.Runtime.*", "*", PRIVILEGE_KERNEL},
    {"Kiln.Cpu", "*", PRIVILEGE_KERNEL},
    {"Kiln.*", "At", PRIVILEGE_KERNEL},
    {"Kiln.*", "AddressOf", PRIVILEGE_KERNEL},
    {"Kiln.*", "get_Address", PRIVILEGE_KERNEL},
    /* Disposing an allocator frees its objects, so only the kernel may have made it. */
    {"Kiln.*Allocator", "Alloc", PRIVILEGE_NONE},
    {"Kiln.*Allocator", "get_*", PRIVILEGE_NONE},
    {"Kiln.*Allocator", "*", PRIVILEGE_KERNEL},
    {"Kiln.ManagedMemoryBlock", "Read", PRIVILEGE_MAKES_VALUES},
    {"Kiln.ManagedMemoryBlock", "View", PRIVILEGE_MAKES_VALUES},

    {SERVICES "Unsafe", "SizeOf", PRIVILEGE_NONE},
    {SERVICES "Unsafe", "AreSame", PRIVILEGE_NONE},
    {SERVICES "Unsafe", "*", PRIVILEGE_KERNEL},
    {SERVICES "RuntimeHelpers", "CreateSpan", PRIVILEGE_MAKES_VALUES},
    {SERVICES "RuntimeHelpers", "Box", PRIVILEGE_KERNEL},
    {SERVICES "RuntimeHelpers", "GetUninitializedObject", PRIVILEGE_KERNEL},
    {SERVICES "RuntimeHelpers", "AllocateTypeAssociatedMemory", PRIVILEGE_KERNEL},
    {"System.GC", "AllocateUninitializedArray", PRIVILEGE_MAKES_VALUES},

    {INTEROP "CollectionsMarshal", "*", PRIVILEGE_NONE},
    {INTEROP "ImmutableCollectionsMarshal", "*", PRIVILEGE_NONE},
    {INTEROP "RuntimeInformation", "*", PRIVILEGE_NONE},
    {INTEROP "OSPlatform", "*", PRIVILEGE_NONE},
    {INTEROP "*Exception", "*", PRIVILEGE_NONE},
    {INTEROP "*", "*", PRIVILEGE_KERNEL},
    {"Microsoft.Win32.SafeHandles.*", "*", PRIVILEGE_KERNEL},
    {"System.IO.MemoryMappedFiles.*", "*", PRIVILEGE_KERNEL},
    {"System.IO.UnmanagedMemory*", "*", PRIVILEGE_KERNEL},
    {"System.Buffers.MemoryManager`1", "*", PRIVILEGE_KERNEL},
    {"System.Runtime.Serialization.FormatterServices", "*", PRIVILEGE_KERNEL},
    {"System.Runtime.Loader.*", "*", PRIVILEGE_KERNEL},
    {"System.ArgIterator", "*", PRIVILEGE_KERNEL},
    {"System.TypedReference", "*", PRIVILEGE_KERNEL},
    {"System.Runtime*Handle", "FromIntPtr", PRIVILEGE_KERNEL},
    {"System.*", "*Unsafe", PRIVILEGE_KERNEL},

    /* Reflection may look, but not reach past the rules of access. */
    {"System.Reflection.Emit.*", "*", PRIVILEGE_KERNEL},
    {"System.Reflection.*", "Invoke", PRIVILEGE_KERNEL},
    {"System.Reflection.*", "?etValue*", PRIVILEGE_KERNEL},
    {"System.Reflection.*", "Create*", PRIVILEGE_KERNEL},
    {"System.Reflection.*", "*EventHandler", PRIVILEGE_KERNEL},
    {"System.Linq.Expressions.*", "Compile*", PRIVILEGE_KERNEL},
    {"System.*", "InvokeMember", PRIVILEGE_KERNEL},
    {"System.Delegate", "CreateDelegate", PRIVILEGE_KERNEL},

    /* The runtime knows how these are laid out, so nothing else may derive from them. */
    {"System.Array", "", PRIVILEGE_KERNEL},
    {"System.Delegate", "", PRIVILEGE_KERNEL},
    {"System.*Delegate", ".ctor", PRIVILEGE_KERNEL},
};

Privilege library_privilege(const TypeDef *owner, const char *member)
{
    if (module_role(owner->module) != MODULE_LIBRARY)
        return PRIVILEGE_NONE;
    while (owner->enclosing)
        owner = owner->enclosing;
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        if (g_pattern_match_simple(RULES[i].member, member ? member : "") &&
            g_pattern_match_simple(RULES[i].type, owner->name))
            return RULES[i].privilege;
    }
    return PRIVILEGE_NONE;
}
