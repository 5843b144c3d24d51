#include "ui/desktop/Notifications.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

namespace sadna {

using namespace Qt::StringLiterals;

namespace {

constexpr auto notifier = "org.freedesktop.Notifications"_L1;
constexpr auto notifierPath = "/org/freedesktop/Notifications"_L1;

QDBusPendingCall callNotifier(const QString &method, const QVariantList &arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall(notifier, notifierPath, notifier, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

} // namespace

Notifications::Notifications(QObject *parent) : QObject(parent) {}

void Notifications::show(const QString &topic, const QString &title, const QString &text)
{
    if (!std::exchange(m_listening, true))
        QDBusConnection::sessionBus().connect({}, notifierPath, notifier, u"ActionInvoked"_s, this,
                                              SLOT(takeAction(uint)));
    constexpr int usualTimeout = -1;
    // The specification reads the body, though not the title, as markup.
    const QVariantList arguments = {u"Sadna"_s,
                                    m_ids.value(topic),
                                    u"sadna"_s,
                                    title,
                                    text.toHtmlEscaped(),
                                    QStringList{u"default"_s, tr("Show")},
                                    QVariantMap{{u"desktop-entry"_s, u"sadna"_s}},
                                    usualTimeout};
    auto *watcher = new QDBusPendingCallWatcher(callNotifier(u"Notify"_s, arguments), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, topic, watcher] {
        watcher->deleteLater();
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid())
            m_ids.insert(topic, reply.value());
    });
}

void Notifications::withdraw(const QString &topic)
{
    if (const uint id = m_ids.take(topic))
        callNotifier(u"CloseNotification"_s, {id});
}

void Notifications::takeAction(uint id)
{
    if (const QString topic = m_ids.key(id); !topic.isEmpty())
        emit clicked(topic);
}

} // namespace sadna
