/* The library reads KilnType as its MethodTable, and the compiler fills some of its objects. All of
 * that is private to one release of .NET, so it is checked against the installed one. */
#include "frontend/dotnet/expansion.h"
#include "kiln/abi.h"

enum { ANY_OFFSET = -1 };

typedef struct KnownField {
    const char *type, *field;
    int offset;
} KnownField;

#define METHOD_TABLE "System.Runtime.CompilerServices.MethodTable"

/* The library is for 64-bit targets only, where KilnType is as it is in the compiler. */
static const KnownField KNOWN_FIELDS[] = {
    {METHOD_TABLE, "Flags", offsetof(KilnType, flags)},
    {METHOD_TABLE, "BaseSize", offsetof(KilnType, clr_base_bytes)},
    {METHOD_TABLE, "InterfaceCount", offsetof(KilnType, interface_count)},
    {METHOD_TABLE, "ParentMethodTable", offsetof(KilnType, parent)},
    {METHOD_TABLE, "ElementType", offsetof(KilnType, element)},
    {METHOD_TABLE, "PerInstInfo", offsetof(KilnType, element)},
    {METHOD_TABLE, "NullableValueAddrOffset", offsetof(KilnType, nullable_value_offset)},
    {METHOD_TABLE, "NullableValueSize", offsetof(KilnType, nullable_value_bytes)},
    {"System.Runtime.CompilerServices.RawData", "Data", 0},
    {"System.Runtime.CompilerServices.RawArrayData", "Length", 0},
    {"System.Runtime.CompilerServices.RawArrayData", "Data", 8},
    {"System.String", "_stringLength", 0},
    {"System.String", "_firstChar", 4},
    {"System.Delegate", "_target", ANY_OFFSET},
    {"System.Delegate", "_methodPtr", ANY_OFFSET},
    {"System.Delegate", "_methodPtrAux", ANY_OFFSET},
    {"System.MulticastDelegate", "_invocationList", ANY_OFFSET},
    {"System.MulticastDelegate", "_invocationCount", ANY_OFFSET},
    {"System.RuntimeType", "m_handle", ANY_OFFSET},
    {"System.RuntimeTypeHandle", "m_type", 0},
};

static bool has_field(TypeSystem *types, const KnownField *known)
{
    Type *type = library_type(types, known->type);
    Field *field = type->problem ? NULL : type_find_field(type, known->field);
    if (!field || type_fields_layout(type)->problem)
        return false;
    return known->offset == ANY_OFFSET || field->offset == (uint32_t)known->offset;
}

bool dotnet_check_layouts(Compiler *compiler)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN_FIELDS); i++)
        if (!has_field(compiler->types, &KNOWN_FIELDS[i]))
            return diag_error(compiler->diags, (SourceLoc){0},
                              "the library in %s does not have %s::%s where kiln expects it; "
                              "install .NET 10 for linux-x64",
                              compiler->types->dotnet_folder, KNOWN_FIELDS[i].type,
                              KNOWN_FIELDS[i].field);
    return true;
}
