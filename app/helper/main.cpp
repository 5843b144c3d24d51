// sadna-helper: the small programs that Sadna runs in front of its child processes. Not for direct use.
#include "app/helper/Namespaces.h"
#include "app/helper/Supervisor.h"

#include <charconv>
#include <cstdio>
#include <string_view>

int main(int argc, char **argv)
{
    const std::string_view role = argc > 2 ? argv[1] : "";
    if (role == "supervise")
        return sadna::supervise(argv + 2);
    const std::string_view number = argc > 2 ? argv[2] : "";
    int descriptor = -1;
    std::from_chars(number.data(), number.data() + number.size(), descriptor);
    if (role == "hold")
        return sadna::holdNamespaces(descriptor);
    if (role == "enter" && argc > 3)
        return sadna::enterNamespaces(descriptor, argv + 3);
    if (role == "init" && argc > 3)
        return sadna::superviseAsInit(descriptor, argv + 3);
    if (role == "standby" && argc > 3)
        return sadna::standBy(descriptor, argv + 3);
    std::fputs("sadna-helper is started by Sadna itself.\n", stderr);
    return 2;
}
