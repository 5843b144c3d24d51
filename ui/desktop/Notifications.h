// Desktop notifications, through the session bus. Where nobody serves them, nothing happens.
#pragma once

#include <QHash>
#include <QObject>

namespace sadna {

class Notifications : public QObject
{
    Q_OBJECT

public:
    explicit Notifications(QObject *parent);

    // It replaces an earlier one on the same topic. Both texts are plain.
    void show(const QString &topic, const QString &title, const QString &text);
    void withdraw(const QString &topic);

signals:
    void clicked(const QString &topic);

private slots:
    void takeAction(uint id);

private:
    QHash<QString, uint> m_ids;
    bool m_listening = false;
};

} // namespace sadna
