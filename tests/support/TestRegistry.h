// Lets one executable hold many Qt Test classes: `engine-tests [ClassName [Qt Test arguments]]`.
#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace sadna::test {

bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> create);

// Gives the process a temporary home and an environment without keys, proxies or a session bus.
// Call it before the application object exists.
void isolateEnvironment();

// Runs the named class, or else every class whose name ends in "Test".
int runTests(const QStringList &arguments);

} // namespace sadna::test

#define SADNA_TEST(Class)                                                                                              \
    static const bool registered##Class = sadna::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

// Like QVERIFY for a Result, showing the error's message.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto &verified = (expression);                                                                           \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().message));                          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searchedText(text);                                                                              \
        QVERIFY2(searchedText.contains(part), qPrintable(searchedText.left(2000)));                                    \
    } while (false)
