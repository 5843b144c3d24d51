#include "tests/support/TestRegistry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    sadna::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return sadna::test::runTests(QCoreApplication::arguments());
}
