#include "ui/WindowState.h"

#include "agentlib/store/StoreTasks.h"

#include <QFileInfo>
#include <QSettings>

namespace sadna {

WindowState::WindowState() : m_path(configFolder() + "/window.ini"_L1)
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString &key : file.allKeys())
        m_values.insert(key, file.value(key));
}

WindowState::~WindowState()
{
    storePool()->waitForDone();
}

void WindowState::setValue(const QString &key, const QVariant &value)
{
    if (m_values.value(key) == value)
        return;
    m_values.insert(key, value);
    storePool()->start([path = m_path, key, value] {
        // Drafts are as private as prompts.
        if (!QFileInfo::exists(path) && !savePrivateFile(path, {}))
            return;
        QSettings file(path, QSettings::IniFormat);
        if (value.isValid())
            file.setValue(key, value);
        else
            file.remove(key);
    });
}

} // namespace sadna
