#include "tests/ui/WindowFixture.h"

#include "agentlib/store/StoreTasks.h"

#include <QtWidgets>

using namespace sadna;
using namespace sadna::test;

// Goes round each pane and dialog with the Tab key.
class KeyboardTest : public QObject
{
    Q_OBJECT

    static QString idOf(const QWidget *widget)
    {
        return u"%1 %2 in %3"_s.arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->window()->windowTitle());
    }

    static bool isNamed(QWidget *widget)
    {
        return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
    }

    static bool showsItsFocus(QWidget *widget)
    {
        const QImage focused = widget->window()->grab().toImage();
        widget->clearFocus();
        const bool differs = widget->window()->grab().toImage() != focused;
        widget->setFocus(Qt::TabFocusReason);
        return differs;
    }

    static QWidget *pressTab(Qt::Key key = Qt::Key_Tab)
    {
        QTest::keyClick(QApplication::activeWindow()->windowHandle(), key);
        return QApplication::focusWidget();
    }

    static QWidgetList tabStops()
    {
        storePool()->waitForDone();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QWidgetList stops;
        for (QWidget *stop = pressTab(); stop && !stops.contains(stop); stop = pressTab())
            stops.append(stop);
        return stops;
    }

    static QStringList faultsOfPage(QWidget *window)
    {
        QStringList faults;
        const QWidgetList stops = tabStops();
        for (QWidget *widget : window->findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->window() != window || widget->focusProxy())
                continue;
            const bool isControl = (widget->focusPolicy() & Qt::TabFocus) || widget->inherits("QAbstractButton");
            if (isControl && !isNamed(widget))
                faults.append("No name: " + idOf(widget));
            if ((widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled() && !stops.contains(widget))
                faults.append("Not reached: " + idOf(widget));
        }
        for (auto stop = stops.rbegin(); stop != stops.rend() && stops.size() > 1; ++stop) {
            if (pressTab(Qt::Key_Backtab) != *stop)
                return faults << "No way back to: " + idOf(*stop);
            if (!showsItsFocus(*stop))
                faults.append("No sign of the focus: " + idOf(*stop));
        }
        return faults;
    }

    // Of the dialog that is opening, on each of its pages.
    static QStringList faultsOfDialog(const QWidget *opener)
    {
        QWidget *dialog = nullptr;
        if (!eventually([&] { return (dialog = QApplication::activeModalWidget()) && dialog != opener; }))
            return {"No dialog has opened"};
        activate(dialog);
        QStringList faults = faultsOfPage(dialog);
        auto *tabs = dialog->findChild<QTabWidget *>();
        for (int page = 1; tabs && tabs->isVisible() && page < tabs->count(); ++page) {
            tabs->setCurrentIndex(page);
            faults += faultsOfPage(dialog);
        }
        auto *index = dialog->findChild<QListWidget *>("settingsPages");
        for (int page = 1; index && page < index->count(); ++page) {
            index->setCurrentRow(page);
            faults += faultsOfPage(dialog);
        }
        return faults;
    }

    static void activate(QWidget *window)
    {
        window->activateWindow();
        EVENTUALLY(QApplication::activeWindow() == window);
    }

    static void startWithACard(WindowFixture &fixture)
    {
        fixture.startInProject();
        fixture.api.append({{.calls = {{"Write", {{"file_path", "b.txt"}, {"content", "two\n"}}}}},
                            {.calls = {{"Write", {{"file_path", "c.txt"}, {"content", "three\n"}}}}},
                            {.text = "Done."}});
        fixture.send("Write them");
        fixture.answer();
        EVENTUALLY(!fixture.diffRows().isEmpty() && fixture.isShown("allowOnce"));
    }

private slots:
    void tabReadsTheWindowFromTheSidebarToTheStatusBar()
    {
        WindowFixture fixture;
        startWithACard(fixture);
        fixture.find<QWidget>("newConversationButton")->setFocus();
        const QStringList landmarks = {"conversationSearch", "spendingButton",       "allowOnce", "deny",
                                       "diffEditor",         "newConversationButton"};
        QStringList met;
        for (const QWidget *stop : tabStops()) {
            if (landmarks.contains(stop->objectName()))
                met.append(stop->objectName());
        }
        QCOMPARE(met, landmarks);
        QCOMPARE(faultsOfPage(&fixture.window()).join(u'\n'), "");
    }

    void theFirstPageIsSound()
    {
        WindowFixture fixture;
        qunsetenv("ANTHROPIC_API_KEY");
        qunsetenv("ANTHROPIC_BASE_URL");
        fixture.start();
        EVENTUALLY(fixture.isShown("welcomePage"));
        QCOMPARE(faultsOfPage(&fixture.window()).join(u'\n'), "");
    }

    void everyDialogIsSoundAndEscLeavesIt()
    {
        WindowFixture fixture;
        startWithACard(fixture);
        fixture.answer();
        fixture.waitForEnd();
        QStringList faults;
        for (const char *action :
             {"projectSettings", "providers", "mcpServers", "routines", "backgroundCommands", "saveAsCheck", "budgets",
              "inspectContext", "undoPrompt", "renameConversation", "deleteConversation", "palette", "shortcutSheet"}) {
            fixture.trigger(action);
            faults += faultsOfDialog(nullptr);
            QTest::keyClick(QApplication::activeWindow()->windowHandle(), Qt::Key_Escape);
            QTRY_VERIFY2_WITH_TIMEOUT(!QApplication::activeModalWidget(), action, patienceMs);
            activate(&fixture.window());
        }
        fixture.trigger("spending");
        EVENTUALLY(fixture.isShown("spendingChart"));
        faults += faultsOfPage(&fixture.window());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theEditorsInsideDialogsAreSound()
    {
        WindowFixture fixture;
        fixture.startInProject();
        QStringList faults;
        for (const auto &[action, button] :
             {std::pair("mcpServers", "mcpAdd"), {"mcpServers", "mcpImport"}, {"routines", "template/monitor"}}) {
            fixture.trigger(action);
            QWidget *outer = QApplication::activeModalWidget();
            QByteArray(button).contains('/') ? fixture.trigger(button) : fixture.click(button);
            faults += faultsOfDialog(outer);
            delete outer;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void escAsksBeforeItLosesAnEdit()
    {
        WindowFixture fixture;
        fixture.startInProject();
        fixture.trigger("projectSettings");
        fixture.type("hiddenPatternsInput", "secrets/");
        QTest::keyClick(fixture.find<QWidget>("hiddenPatternsInput"), Qt::Key_Escape);
        fixture.click("confirm");
        EVENTUALLY(!QApplication::activeModalWidget());
    }
};

SADNA_TEST(KeyboardTest)
#include "KeyboardTest.moc"
