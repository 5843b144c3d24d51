# One program holds every target. It is built on request only: see `run`.
sadna_sources(sources .)
set(parsers ${PROJECT_SOURCE_DIR}/app/convert/HtmlText.cpp ${PROJECT_SOURCE_DIR}/ui/timeline/AnsiText.cpp)
add_executable(sadna-fuzz EXCLUDE_FROM_ALL ${sources} ${parsers})
sadna_join_by_folder(sadna-fuzz)
set_target_properties(sadna-fuzz PROPERTIES AUTOMOC OFF)
sadna_instrument(sadna-fuzz -fsanitize=address,undefined)
# Only the parsers report their coverage.
set_source_files_properties(${parsers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
target_compile_options(agentlib PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(sadna-fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(sadna-fuzz PRIVATE test-support Qt6::Widgets PkgConfig::gumbo)
