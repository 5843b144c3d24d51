// The real servers and suites that packaging/interop.sh installs.
#pragma once

#include <QString>
#include <QTest>

namespace sadna::test {

// A program of a package in packaging/interop/package.json, or "node" or "npm". Empty if it is not installed.
QString interopProgram(const QString &name);

// A PATH on which those programs find the newest Node.js.
QString interopPath();

// Why the program cannot run here. Empty if it can.
QString interopObstacle(const QString &name, int oldestNode = 18);

} // namespace sadna::test

// Skips the test, saying why, on a machine that cannot run the program. In CI that is a failure.
#define REQUIRE_INTEROP(...)                                                                                           \
    do {                                                                                                               \
        const QString obstacle = sadna::test::interopObstacle(__VA_ARGS__);                                            \
        QVERIFY2(obstacle.isEmpty() || qgetenv("CI") != "true", qPrintable(obstacle));                                 \
        if (!obstacle.isEmpty())                                                                                       \
            QSKIP(qPrintable(obstacle));                                                                               \
    } while (false)
