// sadna-fuzz --TARGET [libFuzzer's options] [FOLDER... | FILE...]
#include "tests/fuzz/Fuzz.h"
#include "tests/support/TestRegistry.h"

#include <QCoreApplication>

#include <map>

namespace sadna::fuzz {
namespace {

using Target = void (*)(const QByteArray &);

std::map<QByteArray, Target> &targets()
{
    static std::map<QByteArray, Target> all;
    return all;
}

Target chosen = nullptr;

} // namespace

bool addTarget(const char *name, Target run)
{
    return targets().emplace(QByteArray("--") + name, run).second;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

size_t LLVMFuzzerMutate(char *data, size_t size, size_t most);

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    const auto found = targets().find((*arguments)[1]);
    if (found == targets().end()) {
        fputs("The first argument names a target:", stderr);
        for (const auto &[name, run] : targets())
            fprintf(stderr, " %s", name.constData());
        fputs("\n", stderr);
        exit(2);
    }
    chosen = found->second;
    test::isolateEnvironment();
    static const auto *const application = new QCoreApplication(*count, *arguments);
    return application ? 0 : 1;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    chosen(QByteArray(data, qsizetype(size)));
    return 0;
}

// Few changes of bytes leave JSON valid, so half of the changes are to its values.
size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t most, unsigned seed)
{
    const QByteArray changed = seed % 2 ? withJsonMutated(QByteArray(data, qsizetype(size)), seed) : QByteArray();
    if (changed.isEmpty() || std::cmp_greater(changed.size(), most))
        return LLVMFuzzerMutate(data, size, most);
    std::ranges::copy(changed, data);
    return size_t(changed.size());
}
}
// NOLINTEND(readability-identifier-naming)

} // namespace sadna::fuzz
