// What the sandbox has to tell the model and the user, kept until a call passes it on. Safe from any thread.
#pragma once

#include <QMutex>
#include <QObject>

namespace sadna {

class Reports : public QObject
{
    Q_OBJECT

public:
    void add(const QString &text);
    QStringList waiting() const;
    QStringList take();

signals:
    void changed();

private:
    mutable QMutex m_mutex;
    QStringList m_texts;
};

} // namespace sadna
