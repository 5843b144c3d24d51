// The sanitizers' options are built into each program, because tests start children with a clean environment.
#include <unistd.h>

#ifndef SADNA_REPORTS // as for the lint, which has the flags of an ordinary build
#define SADNA_REPORTS "reports"
#endif

// Reports go to files, where one from a child whose output nobody reads is found too.
#define SADNA_WITH_REPORTS(options)                                                                                    \
    (access(SADNA_REPORTS, W_OK) == 0 ? options " log_exe_name=1 log_path='" SADNA_REPORTS "/report'" : (options))

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

const char *__asan_default_options()
{
    return SADNA_WITH_REPORTS("detect_leaks=1 check_initialization_order=1 handle_abort=1");
}

const char *__ubsan_default_options()
{
    return SADNA_WITH_REPORTS("print_stacktrace=1");
}

// What Qt does to memory through the C library is ordered by reference counts that ThreadSanitizer cannot see.
const char *__tsan_default_options()
{
    return SADNA_WITH_REPORTS("ignore_noninstrumented_modules=1 second_deadlock_stack=1 atexit_sleep_ms=0");
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
