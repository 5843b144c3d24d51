sadna_sources(sources support)
add_library(test-support STATIC ${sources})
sadna_join_by_folder(test-support)
target_link_libraries(test-support PUBLIC agentlib Qt6::Test)
target_compile_definitions(test-support PUBLIC SADNA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test-support PRIVATE -O0)
target_precompile_headers(test-support PRIVATE ${SADNA_ENGINE_HEADERS} <QTest>)

# One executable holds many test classes, which keeps linking quick. Each file NameTest.cpp is one CTest test.
function(sadna_add_tests target main)
    sadna_sources(sources ${ARGN})
    add_executable(${target} ${main} ${sources})
    sadna_join_by_folder(${target})
    target_link_libraries(${target} PRIVATE test-support)
    # GCC takes a file that is joined into a larger unit for a header, and then objects to its private types.
    target_compile_options(${target} PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${target} FIXTURES_REQUIRED reports)
    endforeach()
endfunction()

sadna_add_tests(engine-tests EngineMain.cpp agentlib app interop)
target_precompile_headers(engine-tests REUSE_FROM test-support)
target_compile_options(engine-tests PRIVATE -fPIC) # as the precompiled header was built

add_dependencies(engine-tests sadna-cli)

sadna_add_tests(window-tests WindowMain.cpp ui benchmarks)
target_link_libraries(window-tests PRIVATE ui)
target_precompile_headers(window-tests PRIVATE ${SADNA_ENGINE_HEADERS} <QtWidgets> <QTest>)
add_dependencies(window-tests sadna-cli sadna)
# Of an inline function the linker keeps the first copy. The benchmarks need the optimised one, not the tests' own.
target_link_options(window-tests PRIVATE
    "LINKER:--whole-archive,$<TARGET_FILE:agentlib>,$<TARGET_FILE:ui>,--no-whole-archive")

# What StartBenchmark compares the window with.
add_executable(bare-window baseline/main.cpp)
set_target_properties(bare-window PROPERTIES AUTOMOC OFF)
target_link_libraries(bare-window PRIVATE Qt6::Widgets ${QSCINTILLA_LIBRARY})
add_dependencies(window-tests bare-window)

if(SADNA_SANITIZER)
    add_subdirectory(sanitizers)
endif()
if(SADNA_SANITIZER STREQUAL address)
    add_subdirectory(fuzz)
endif()
