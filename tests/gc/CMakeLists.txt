# The collector alone, at both pointer widths, with host.c in place of a program.
foreach(machine x86_64 i386)
  foreach(program model scenarios)
    set(name gc_${program}_${machine})
    add_executable(${name} ${program}.c host.c)
    target_compile_options(${name} PRIVATE --target=${machine}-linux-gnu -fno-strict-aliasing
                                           -fno-sanitize=all)
    target_link_options(${name} PRIVATE --target=${machine}-linux-gnu -fno-sanitize=all
                                        --rtlib=compiler-rt --unwindlib=none)
    target_link_libraries(${name} PRIVATE kiln_runtime_${machine}-linux)
  endforeach()
endforeach()

# add_gc_test(NAME SWITCHES PROGRAM ARGS... [FAILS_WITH REGEX])
function(add_gc_test name switches program)
  cmake_parse_arguments(test "" FAILS_WITH "" ${ARGN})
  kiln_add_test(tests/gc/${name} env ${switches} $<TARGET_FILE:${program}>
                ${test_UNPARSED_ARGUMENTS})
  if(test_FAILS_WITH)
    set_tests_properties(tests/gc/${name} PROPERTIES PASS_REGULAR_EXPRESSION ${test_FAILS_WITH})
  endif()
endfunction()

set(verify KILN_GC_VERIFY=1)
foreach(machine x86_64 i386)
  set(model gc_model_${machine})
  add_gc_test(${machine}/model "${verify}" ${model} 1 700000)
  add_gc_test(${machine}/model-small-heap "${verify};KILN_HEAP_LIMIT=8M" ${model} 2 500000)
  add_gc_test(${machine}/model-stress "${verify};KILN_GC_STRESS=1" ${model} 3 30000)
  add_gc_test(${machine}/model-stress-50 "${verify};KILN_GC_STRESS=50" ${model} 4 200000)

  foreach(scenario program_goes_on_after_memory_runs_out sparse_heap_is_compacted
                   full_stacks_lose_nothing finalizer_resurrects long_pin_leaves_the_nursery
                   generations_rise old_garbage_goes_while_nothing_is_promoted)
    add_gc_test(${machine}/${scenario} "${verify};KILN_HEAP_LIMIT=16M" gc_scenarios_${machine}
                ${scenario})
  endforeach()
endforeach()

# The model and the verifier notice a broken rule.
add_gc_test(model-needs-barrier KILN_GC_STRESS=1 gc_model_x86_64 3 30000 no-barrier
            FAILS_WITH "check failed|cannot access the address")
add_gc_test(verifier-needs-barrier "${verify}" gc_model_x86_64 3 300000 no-barrier
            FAILS_WITH "without the write barrier")
add_gc_test(model-needs-pins KILN_GC_STRESS=1 gc_model_x86_64 3 30000 no-pins
            FAILS_WITH "check failed: .*pinned_at")
add_gc_test(freed_object_is_reported "${verify}" gc_scenarios_x86_64 freed_object_is_reported
            FAILS_WITH "reference to a freed object")

foreach(scenario long_list_is_collected_and_handed_back scattered_pins_leave_the_heap_bounded)
  add_gc_test(${scenario} KILN_HEAP_LIMIT=1G gc_scenarios_x86_64 ${scenario})
endforeach()
add_gc_test(hundred_gigabytes_pass_through KILN_HEAP_LIMIT=64M gc_scenarios_x86_64
            hundred_gigabytes_pass_through)
