#include "ui/desktop/DesktopColors.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

namespace sadna {

using namespace Qt::StringLiterals;

namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop"_L1;
constexpr auto portalPath = "/org/freedesktop/portal/desktop"_L1;
constexpr auto portalSettings = "org.freedesktop.portal.Settings"_L1;
constexpr auto appearance = "org.freedesktop.appearance"_L1;
constexpr auto colorScheme = "color-scheme"_L1;

enum PortalScheme { NoPreference, PrefersDark };

} // namespace

DesktopColors::DesktopColors(QObject *parent) : QObject(parent)
{
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, portalPath, portalSettings, u"SettingChanged"_s, this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, u"Read"_s);
    read.setArguments({QString(appearance), QString(colorScheme)});
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        const QDBusPendingReply<QDBusVariant> reply = *watcher;
        // Read wraps its value twice.
        const auto value = reply.isValid() ? reply.value().variant().value<QDBusVariant>() : QDBusVariant();
        if (value.variant().toUInt() != NoPreference)
            takeSetting(appearance, colorScheme, value);
    });
}

void DesktopColors::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == appearance && key == colorScheme)
        emit preferenceChanged(value.variant().toUInt() == PrefersDark);
}

} // namespace sadna
