// sadna-helper: the small programs that Sadna runs in front of its child processes. Not for direct use.
#include "app/helper/Supervisor.h"

#include <cstdio>
#include <string_view>

int main(int argc, char **argv)
{
    const std::string_view role = argc > 2 ? argv[1] : "";
    if (role == "supervise")
        return sadna::supervise(argv + 2);
    std::fputs("sadna-helper is started by Sadna itself.\n", stderr);
    return 2;
}
