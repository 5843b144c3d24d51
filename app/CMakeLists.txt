# The helper runs in front of every child process, so it uses no Qt and loads no library at start.
sadna_sources(sources helper)
add_executable(sadna-helper ${sources})
set_target_properties(sadna-helper PROPERTIES AUTOMOC OFF)
target_link_options(sadna-helper PRIVATE -static-pie)

# Image decoders and the HTML parser are kept out of Sadna's own processes.
sadna_sources(sources convert)
add_executable(sadna-convert ${sources})
set_target_properties(sadna-convert PROPERTIES AUTOMOC OFF)
target_link_libraries(sadna-convert PRIVATE Qt6::Gui PkgConfig::gumbo)

sadna_sources(sources cli)
add_executable(sadna-cli ${sources})
sadna_join_by_folder(sadna-cli)
# Qt hands each chunk of a reply to another thread to free, for which the C library's allocator makes both wait.
target_link_libraries(sadna-cli PRIVATE PkgConfig::jemalloc agentlib)
target_precompile_headers(sadna-cli PRIVATE ${SADNA_ENGINE_HEADERS})

sadna_sources(sources window)
add_executable(sadna ${sources})
target_link_libraries(sadna PRIVATE ui)

install(TARGETS sadna sadna-cli)
