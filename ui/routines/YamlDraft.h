// A YAML file that is being edited. Its text is the one truth: a form changes single entries and keeps the rest.
#pragma once

#include "agentlib/automation/yaml/Yaml.h"

#include <QMap>
#include <QObject>

namespace sadna {

class YamlDraft : public QObject
{
    Q_OBJECT

public:
    const QString &text() const { return m_text; }
    void setText(const QString &text);
    // A form can show it.
    bool isReadable() const
    {
        return m_root && m_root->kind != automation::Yaml::Kind::Scalar && m_root->kind != automation::Yaml::Kind::List;
    }

    // A path is keys and list indexes with slashes between them, such as "prechecks/0/name".
    const automation::Yaml &at(const QString &path) const;
    // Nothing removes the value, and a section that this leaves empty. An index past the end appends.
    void set(const QString &path, const automation::Yaml &value);

    // Of an input whose content could not be taken in; empty once it could.
    void setFault(const QString &path, const QString &fault);
    QString fault() const { return m_faults.isEmpty() ? QString() : m_faults.first(); }

signals:
    void changed();

private:
    QString m_text;
    Result<automation::Yaml> m_root;
    QMap<QString, QString> m_faults;
};

} // namespace sadna
