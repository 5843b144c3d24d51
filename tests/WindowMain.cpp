#include "tests/support/TestRegistry.h"

#include <QApplication>

int main(int argc, char **argv)
{
    sadna::test::isolateEnvironment();
    const QApplication application(argc, argv);
    return sadna::test::runTests(QApplication::arguments());
}
