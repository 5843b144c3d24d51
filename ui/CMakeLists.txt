# On its own, so that a program without widgets can link it too.
add_library(translations STATIC Translations.cpp)
target_link_libraries(translations PUBLIC Qt6::Core)
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(translations TS_FILES ${files} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations compiled_translations PREFIX /sadna/translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})

sadna_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/Translations\\.cpp$")
add_library(ui STATIC ${sources})
sadna_join_by_folder(ui)
target_link_libraries(ui PUBLIC agentlib translations Qt6::DBus Qt6::Svg Qt6::Widgets ${QSCINTILLA_LIBRARY}
    ${SYNTAX_HIGHLIGHTING_TARGET} PkgConfig::cmark)
target_precompile_headers(ui PRIVATE ${SADNA_ENGINE_HEADERS} <QtWidgets>)
sadna_embed(ui icons/*)
