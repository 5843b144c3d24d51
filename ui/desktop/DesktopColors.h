// Whether the desktop prefers dark or light, from its settings portal. Qt 6.4 does not ask it.
#pragma once

#include <QDBusVariant>
#include <QObject>

namespace sadna {

class DesktopColors : public QObject
{
    Q_OBJECT

public:
    explicit DesktopColors(QObject *parent);

signals:
    // Soon after the start if the desktop has a preference, and whenever it changes.
    void preferenceChanged(bool dark);

private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
};

} // namespace sadna
