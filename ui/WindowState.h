// What the window remembers between starts: layout, theme, drafts. Nothing in it grants anything to the agent.
#pragma once

#include <QVariant>

namespace sadna {

class WindowState
{
public:
    // Reads the file. The first paint depends on it, so this alone is done on the calling thread.
    WindowState();
    // Waits for what is still being written.
    ~WindowState();
    Q_DISABLE_COPY_MOVE(WindowState)

    QVariant value(const QString &key) const { return m_values.value(key); }
    // An invalid value removes the key. Only this key is written, so other windows keep theirs.
    void setValue(const QString &key, const QVariant &value);

private:
    QString m_path;
    QVariantHash m_values;
};

} // namespace sadna
