# Built only on request, from its own instrumented copy of the tool.
get_target_property(sources kiln_gcinfo SOURCES)
set(support ${PROJECT_SOURCE_DIR}/ir/support)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_library(fuzzed_gcinfo OBJECT EXCLUDE_FROM_ALL ${sources} ${support}/arena.c ${support}/diag.c)
set_target_properties(fuzzed_gcinfo PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(fuzzed_gcinfo PUBLIC ${sanitizers} -O1 -g)
target_link_options(fuzzed_gcinfo PUBLIC ${sanitizers})
target_link_libraries(fuzzed_gcinfo PUBLIC PkgConfig::GLIB elf jansson Zydis)

add_executable(fuzz_gcinfo EXCLUDE_FROM_ALL fuzz.c)
target_link_libraries(fuzz_gcinfo PRIVATE fuzzed_gcinfo)
