sadna_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/examples/[^/]+$")
add_library(agentlib STATIC ${sources})
add_library(Sadna::agentlib ALIAS agentlib)
sadna_join_by_folder(agentlib)
target_link_libraries(agentlib
    PUBLIC Qt6::Concurrent Qt6::Core Qt6::Network Qt6::Sql
    PRIVATE PkgConfig::cmark PkgConfig::git2 PkgConfig::nettle PkgConfig::seccomp qt6keychain simdjson::simdjson PkgConfig::yaml)
target_precompile_headers(agentlib PRIVATE ${SADNA_ENGINE_HEADERS})
set_source_files_properties(process/ChildProcess.cpp PROPERTIES
    COMPILE_DEFINITIONS SADNA_LIBEXEC_DIR="${CMAKE_INSTALL_FULL_LIBEXECDIR}/sadna")
sadna_embed(agentlib models.json prompts/* demo/* report/* routines/*)
add_dependencies(agentlib sadna-helper sadna-convert)
