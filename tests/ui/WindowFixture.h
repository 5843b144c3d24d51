// The real window, with a store and settings of its own, a temporary project and the strict API server.
#pragma once

#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"
#include "ui/MainWindow.h"

#include <QAbstractItemView>

namespace sadna::test {

// Gives the process new, empty data and config folders for as long as it lives.
class FreshProfile
{
public:
    FreshProfile();
    ~FreshProfile();

private:
    QTemporaryDir m_folder;
};

// Works a window as a person would, finding its parts by object name. A part that is missing ends the test run.
class WidgetDriver
{
public:
    template <typename T>
    T *find(const QString &name = {}) const
    {
        T *found = nullptr;
        if (!eventually([&] { return (found = m_root->findChild<T *>(name)) != nullptr; }))
            qFatal("The window has no %s named \"%s\".", T::staticMetaObject.className(), qPrintable(name));
        return found;
    }

    // These wait until the control is there to be used.
    void click(const QString &button) const;
    void type(const QString &input, const QString &text) const;
    void trigger(const QString &action) const;
    // The first row whose text has `part` in it.
    void clickRow(const QString &list, const QString &part) const;

    bool isShown(const QString &widget) const;
    QString text(const QString &label) const; // empty while it is hidden
    QStringList rows(const QString &list) const;
    QString currentRow(const QString &list) const;
    // The rows of a column of the diff; empty while none is shown.
    QStringList diffRows(const QString &editor = u"diffEditor"_s) const;

protected:
    void drive(QWidget *root);

private:
    QWidget *m_root = nullptr;
};

class WindowFixture : public WidgetDriver
{
    FreshProfile m_profile;

public:
    static constexpr auto apiKey = "test-key-0123456789";

    // The environment has the server's address and key, until a test unsets them.
    WindowFixture();
    ~WindowFixture();

    TempProject project;
    ApiServer api;

    // Closes the window if there is one, and opens another.
    void start(const StartOptions &options = {});
    // The same, and waits for a new conversation in the project.
    void startInProject();

    MainWindow &window() const { return *m_window; }
    Session &session() const;

    void send(const QString &prompt) const;
    // Clicks the button on the next approval card, and returns what it asked about.
    QString answer(const QString &button = u"allowOnce"_s) const;
    Outcome waitForEnd() const;

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sadna::test

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, sadna::test::patienceMs)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, sadna::test::patienceMs)
#define EVENTUALLY_CONTAINS(text, part)                                                                                \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), sadna::test::patienceMs)
