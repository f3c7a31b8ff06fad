/* A unit's lifetime, and short forms of what LLVM's C API makes long. */
#include "backend/llvm/unit.h"

#include "backend/llvm/locations.h"
#include "backend/llvm/machine.h"

#include <assert.h>
#include <llvm-c/Target.h>
#include <string.h>

static const char leaf_key[] = "gc-leaf-function";

void unit_report(Unit *unit, const char *message)
{
    unit->failed = true;
    diag_error(unit->program->diags, (SourceLoc){0}, "LLVM failed: %s", message);
}

static void handle_diagnostic(LLVMDiagnosticInfoRef info, void *context)
{
    Unit *unit = context;
    if (LLVMGetDiagInfoSeverity(info) != LLVMDSError)
        return;
    char *message = LLVMGetDiagInfoDescription(info);
    /* Stack and fault maps hold 64-bit addresses even on i386. LLVM still writes the object, with
     * relocations of no type that name the right symbols, and these sections are never linked. */
    if (unit->word_bytes == 8 || !strstr(message, "unsupported relocation type"))
        unit_report(unit, message);
    LLVMDisposeMessage(message);
}

static void create_types(Unit *unit)
{
    LLVMContextRef context = unit->context;
    UnitTypes *types = &unit->types;
    types->none = LLVMVoidTypeInContext(context);
    types->i1 = LLVMInt1TypeInContext(context);
    types->i8 = LLVMInt8TypeInContext(context);
    types->i16 = LLVMInt16TypeInContext(context);
    types->i32 = LLVMInt32TypeInContext(context);
    types->i64 = LLVMInt64TypeInContext(context);
    types->word = unit->word_bytes == 8 ? types->i64 : types->i32;
    types->ptr = LLVMPointerTypeInContext(context, 0);
    types->ref = LLVMPointerTypeInContext(context, MANAGED_ADDRESS_SPACE);
    types->object_field = LLVMStructCreateNamed(context, "object");
    LLVMStructSetBody(types->object_field, &types->ref, 1, false);
}

static void set_data_layout(Unit *unit)
{
    LLVMTargetDataRef data = LLVMCreateTargetDataLayout(unit->machine);
    char *layout = LLVMCopyStringRepOfTargetData(data);
    LLVMSetDataLayout(unit->module,
                      arena_printf(unit->arena, "%s-ni:%d", layout, MANAGED_ADDRESS_SPACE));
    LLVMDisposeMessage(layout);
    LLVMDisposeTargetData(data);
}

Unit *unit_create(const IrProgram *program, const BackendOptions *options, const Plan *plan,
                  const Part *part)
{
    Arena *arena = arena_create();
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){
        .program = program,
        .options = options,
        .plan = plan,
        .part = part,
        .word_bytes = program->target.pointer_bytes,
        .arena = arena,
        .context = LLVMContextCreate(),
        .machine = machine_create(&program->target, options, part->effort),
        .symbols = g_hash_table_new(NULL, NULL),
        .aliases = g_hash_table_new(NULL, NULL),
    };
    LLVMContextSetDiagnosticHandler(unit->context, handle_diagnostic, unit);
    LLVMContextSetDiscardValueNames(unit->context, options->output != BACKEND_LLVM);
    unit->module = LLVMModuleCreateWithNameInContext("kiln", unit->context);
    unit->builder = LLVMCreateBuilderInContext(unit->context);
    LLVMSetTarget(unit->module, program->target.triple);
    set_data_layout(unit);
    create_types(unit);
    /* For i386 without an operating system, LLVM would assume 4. */
    unit_add_module_flag(unit, "override-stack-alignment", STACK_ALIGNMENT);
    unit->locations = locations_create(unit);
    return unit;
}

void unit_destroy(Unit *unit)
{
    locations_destroy(unit->locations);
    g_hash_table_destroy(unit->symbols);
    g_hash_table_destroy(unit->aliases);
    LLVMDisposeBuilder(unit->builder);
    LLVMDisposeModule(unit->module);
    LLVMDisposeTargetMachine(unit->machine);
    LLVMContextDispose(unit->context);
    arena_destroy(unit->arena);
}

LLVMTypeRef unit_type(const Unit *unit, IrType type)
{
    switch (type) {
    case IR_VOID:
        return unit->types.none;
    case IR_BOOL:
        return unit->types.i1;
    case IR_I8:
        return unit->types.i8;
    case IR_I16:
        return unit->types.i16;
    case IR_I32:
        return unit->types.i32;
    case IR_I64:
        return unit->types.i64;
    case IR_F32:
        return LLVMFloatTypeInContext(unit->context);
    case IR_F64:
        return LLVMDoubleTypeInContext(unit->context);
    case IR_PTR:
        return unit->types.ptr;
    case IR_REF:
    case IR_BYREF:
        return unit->types.ref;
    case IR_V128:
        return LLVMVectorType(unit->types.i64, 2);
    case IR_V256:
        return LLVMVectorType(unit->types.i64, 4);
    }
    g_assert_not_reached();
}

LLVMValueRef unit_i32(const Unit *unit, int64_t value)
{
    return LLVMConstInt(unit->types.i32, (uint64_t)(int32_t)value, true);
}

LLVMValueRef unit_word(const Unit *unit, int64_t value)
{
    return unit->word_bytes == 4 ? unit_i32(unit, value)
                                 : LLVMConstInt(unit->types.i64, (uint64_t)value, true);
}

LLVMValueRef unit_field(Unit *unit, LLVMValueRef base, int64_t offset)
{
    if (offset == 0)
        return base;
    LLVMValueRef index = unit_word(unit, offset);
    LLVMGEPNoWrapFlags flags = offset > 0 ? LLVMGEPFlagInBounds | LLVMGEPFlagNUW : 0;
    return LLVMBuildGEPWithNoWrapFlags(unit->builder, unit->types.i8, base, &index, 1, "", flags);
}

void unit_add_module_flag(Unit *unit, const char *name, unsigned value)
{
    LLVMAddModuleFlag(unit->module, LLVMModuleFlagBehaviorWarning, name, strlen(name),
                      LLVMValueAsMetadata(unit_i32(unit, value)));
}

static void attach(LLVMValueRef holder, LLVMAttributeIndex index, LLVMAttributeRef attribute)
{
    if (LLVMIsAFunction(holder))
        LLVMAddAttributeAtIndex(holder, index, attribute);
    else
        LLVMAddCallSiteAttribute(holder, index, attribute);
}

static unsigned attribute_kind(const char *name)
{
    unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
    assert(kind != 0);
    return kind;
}

void unit_add_attribute(Unit *unit, LLVMValueRef holder, LLVMAttributeIndex index, const char *name,
                        uint64_t value)
{
    attach(holder, index, LLVMCreateEnumAttribute(unit->context, attribute_kind(name), value));
}

void unit_add_type_attribute(Unit *unit, LLVMValueRef holder, LLVMAttributeIndex index,
                             const char *name, LLVMTypeRef type)
{
    attach(holder, index, LLVMCreateTypeAttribute(unit->context, attribute_kind(name), type));
}

void unit_add_flag(Unit *unit, LLVMValueRef holder, const char *name)
{
    unit_add_attribute(unit, holder, LLVMAttributeFunctionIndex, name, 0);
}

bool unit_has_flag(LLVMValueRef call, const char *name)
{
    return LLVMGetCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, attribute_kind(name));
}

void unit_add_setting(Unit *unit, LLVMValueRef holder, const char *key, const char *value)
{
    attach(holder, LLVMAttributeFunctionIndex,
           LLVMCreateStringAttribute(unit->context, key, strlen(key), value, strlen(value)));
}

void unit_mark_leaf(Unit *unit, LLVMValueRef holder)
{
    unit_add_flag(unit, holder, "nounwind");
    unit_add_setting(unit, holder, leaf_key, "");
}

bool unit_is_leaf(LLVMValueRef call)
{
    if (LLVMGetCallSiteStringAttribute(call, LLVMAttributeFunctionIndex, leaf_key,
                                       strlen(leaf_key)))
        return true;
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(call));
    return callee && (LLVMGetIntrinsicID(callee) ||
                      LLVMGetStringAttributeAtIndex(callee, LLVMAttributeFunctionIndex, leaf_key,
                                                    strlen(leaf_key)));
}

void unit_set_metadata(Unit *unit, LLVMValueRef inst, const char *kind, LLVMMetadataRef *operands,
                       size_t count)
{
    LLVMMetadataRef node = LLVMMDNodeInContext2(unit->context, operands, count);
    LLVMSetMetadata(inst, LLVMGetMDKindIDInContext(unit->context, kind, strlen(kind)),
                    LLVMMetadataAsValue(unit->context, node));
}

LLVMValueRef unit_get_metadata(const Unit *unit, LLVMValueRef inst, const char *kind)
{
    return LLVMGetMetadata(inst, LLVMGetMDKindIDInContext(unit->context, kind, strlen(kind)));
}

LLVMValueRef unit_weigh_branch(Unit *unit, LLVMValueRef branch, uint32_t if_true, uint32_t if_false)
{
    static const char kind[] = "branch_weights";
    LLVMMetadataRef weights[] = {
        LLVMMDStringInContext2(unit->context, kind, strlen(kind)),
        LLVMValueAsMetadata(unit_i32(unit, if_true)),
        LLVMValueAsMetadata(unit_i32(unit, if_false)),
    };
    unit_set_metadata(unit, branch, "prof", weights, G_N_ELEMENTS(weights));
    return branch;
}

LLVMValueRef unit_branch_rarely(Unit *unit, LLVMValueRef condition, bool rare_if,
                                LLVMBasicBlockRef rare, LLVMBasicBlockRef usual)
{
    enum { USUAL_WEIGHT = 1 << 20 };
    LLVMValueRef branch =
        LLVMBuildCondBr(unit->builder, condition, rare_if ? rare : usual, rare_if ? usual : rare);
    return unit_weigh_branch(unit, branch, rare_if ? 1 : USUAL_WEIGHT, rare_if ? USUAL_WEIGHT : 1);
}

LLVMValueRef unit_call(Unit *unit, LLVMValueRef function, LLVMValueRef *args)
{
    LLVMValueRef call = LLVMBuildCall2(unit->builder, LLVMGlobalGetValueType(function), function,
                                       args, LLVMCountParams(function), "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(function));
    return call;
}

LLVMValueRef unit_intrinsic(Unit *unit, const char *name, LLVMTypeRef *overloads,
                            size_t overload_count)
{
    unsigned id = LLVMLookupIntrinsicID(name, strlen(name));
    if (id == 0)
        g_error("LLVM has no intrinsic %s", name);
    return LLVMGetIntrinsicDeclaration(unit->module, id, overloads,
                                       LLVMIntrinsicIsOverloaded(id) ? overload_count : 0);
}

LLVMValueRef unit_assembly(Unit *unit, LLVMTypeRef result, const char *text,
                           const char *constraints, bool has_effects, LLVMValueRef *args,
                           unsigned arg_count)
{
    LLVMTypeRef params[2];
    assert(arg_count <= G_N_ELEMENTS(params));
    for (unsigned i = 0; i < arg_count; i++)
        params[i] = LLVMTypeOf(args[i]);
    LLVMTypeRef type = LLVMFunctionType(result, params, arg_count, false);
    LLVMValueRef code = LLVMGetInlineAsm(type, text, strlen(text), constraints, strlen(constraints),
                                         has_effects, false, LLVMInlineAsmDialectATT, false);
    LLVMValueRef call = LLVMBuildCall2(unit->builder, type, code, args, arg_count, "");
    unit_mark_leaf(unit, call);
    return call;
}

void unit_retain(Unit *unit, LLVMValueRef *globals, unsigned count)
{
    LLVMValueRef list = LLVMConstArray2(unit->types.ptr, globals, count);
    LLVMValueRef used = LLVMAddGlobal(unit->module, LLVMTypeOf(list), "llvm.used");
    LLVMSetInitializer(used, list);
    LLVMSetLinkage(used, LLVMAppendingLinkage);
    LLVMSetSection(used, "llvm.metadata");
}

const char *unit_name_of(Unit *unit, LLVMValueRef global)
{
    size_t length = 0;
    return arena_printf(unit->arena, "%s", LLVMGetValueName2(global, &length));
}
