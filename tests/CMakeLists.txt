# docs/testing.md describes each kind of test.

# A sanitizer's exit code must differ from that for bad input. GLib's own allocator would hide
# leaks and overruns from it.
set(environment KILN=${PROJECT_BINARY_DIR}/bin/kiln KILN_CACHE=${PROJECT_BINARY_DIR}/cache
                ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 G_SLICE=always-malloc)

function(kiln_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
                                          ENVIRONMENT "${environment}")
endfunction()

# A program is a source file with its expected output beside it.
file(GLOB_RECURSE outputs CONFIGURE_DEPENDS programs/*.out ${PROJECT_SOURCE_DIR}/samples/*.out)
foreach(output IN LISTS outputs)
  cmake_path(REMOVE_EXTENSION output LAST_ONLY OUTPUT_VARIABLE stem)
  foreach(source ${stem}.il ${stem}.cs)
    if(EXISTS ${source})
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
      kiln_add_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/run-program ${source})
    endif()
  endforeach()
endforeach()

find_program(LIT lit HINTS /usr/lib/llvm-22/bin REQUIRED)
foreach(folder ir diagnostics tools boot)
  kiln_add_test(tests/${folder} ${LIT} --verbose --workers 2 --param build=${PROJECT_BINARY_DIR}
                --param sanitize=${KILN_SANITIZE} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set_tests_properties(tests/${folder} PROPERTIES PROCESSORS 2)
endforeach()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
file(GLOB units CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS units)
  cmake_path(GET source STEM name)
  add_executable(unit_${name} ${source})
  target_link_libraries(unit_${name} PRIVATE kiln_frontend kiln_backend PkgConfig::CMOCKA)
  kiln_add_test(tests/unit/${name} unit_${name})
endforeach()

foreach(folder fuzz gc generator library)
  add_subdirectory(${folder})
endforeach()
