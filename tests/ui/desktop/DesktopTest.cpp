#include "tests/ui/WindowFixture.h"

#include "ui/chat/ChatPane.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QWindow>

using namespace sadna;
using namespace sadna::test;

class FakeNotifier : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList calls;

    // NOLINTBEGIN(readability-identifier-naming): the names are the protocol's
public slots:
    uint Notify(const QString &, uint replaces, const QString &, const QString &title, const QString &body,
                const QStringList &, const QVariantMap &, int)
    {
        calls.append(u"%1 | %2 | %3"_s.arg(replaces).arg(title, body));
        return 7;
    }
    void CloseNotification(uint id) { calls.append(u"close %1"_s.arg(id)); }

signals:
    void ActionInvoked(uint id, const QString &key);
};

class FakePortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString &, const QString &) { return QDBusVariant(QVariant::fromValue(QDBusVariant(1U))); }

signals:
    void SettingChanged(const QString &group, const QString &key, const QDBusVariant &value);
    // NOLINTEND(readability-identifier-naming)
};

// Over a real session bus of the test's own.
class DesktopTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_daemon;
    FakeNotifier m_notifier;
    FakePortal m_portal;

private slots:
    void initTestCase()
    {
        QFile config(m_folder.filePath("bus.conf"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write("<busconfig><listen>unix:dir=" + m_folder.path().toUtf8() +
                     "</listen><policy context='default'><allow send_destination='*'/><allow receive_sender='*'/>"
                     "<allow own='*'/></policy></busconfig>");
        config.close();
        m_daemon.start("dbus-daemon", {"--config-file", config.fileName(), "--print-address"});
        EVENTUALLY(m_daemon.canReadLine());
        const QByteArray address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        if (!QDBusConnection::sessionBus().isConnected())
            QSKIP("An earlier class has used up this process's one session bus. Run this one alone.");

        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(
            desktop.registerObject("/org/freedesktop/Notifications", &m_notifier, QDBusConnection::ExportAllContents));
        QVERIFY(
            desktop.registerObject("/org/freedesktop/portal/desktop", &m_portal, QDBusConnection::ExportAllContents));
        QVERIFY(desktop.registerService("org.freedesktop.Notifications"));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));
    }

    void cleanupTestCase()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void theThemeFollowsTheDesktop()
    {
        WindowFixture fixture;
        fixture.start();
        EVENTUALLY(Theme::instance().isDark());
        emit m_portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(2U));
        EVENTUALLY(!Theme::instance().isDark());
    }

    void aRunNotifiesOnlyWhileTheWindowIsNotInFront()
    {
        WindowFixture fixture;
        const ApiReply write{.calls = {{"Write", {{"file_path", "a"}, {"content", "a"}}}}};
        fixture.api.append({{.text = "Hello."}, write, {.text = "Done."}});
        fixture.startInProject();
        fixture.send("Greet me");
        fixture.waitForEnd();
        const Session *session = &fixture.session();

        QWindow anotherProgram;
        anotherProgram.show();
        anotherProgram.requestActivate();
        EVENTUALLY(!QApplication::activeWindow());
        fixture.find<ChatPane>()->send(u"Write a file"_s);
        fixture.trigger("newConversation");
        EVENTUALLY_EQUAL(m_notifier.calls, QStringList({"0 | Greet me | Write needs your approval."}));

        emit m_notifier.ActionInvoked(7, "default");
        EVENTUALLY_EQUAL(&fixture.session(), session);
        EVENTUALLY_EQUAL(m_notifier.calls.last(), "close 7");
    }
};

SADNA_TEST(DesktopTest)
#include "DesktopTest.moc"
