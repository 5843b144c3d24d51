#include "ui/routines/YamlDraft.h"

#include "agentlib/automation/yaml/YamlText.h"

namespace sadna {
namespace {

using automation::Yaml;

bool isListIndex(const QString &step)
{
    return step[0].isDigit();
}

const Yaml &childOf(const Yaml &parent, const QString &step)
{
    static const Yaml nothing;
    if (!isListIndex(step))
        return parent[step];
    return step.toUInt() < parent.items.size() ? parent.items[step.toUInt()] : nothing;
}

Yaml changedAt(Yaml parent, const QStringList &steps, const Yaml &value)
{
    if (steps.isEmpty())
        return value;
    const QString &step = steps.first();
    const Yaml child = changedAt(childOf(parent, step), steps.sliced(1), value);
    if (isListIndex(step)) {
        parent.kind = Yaml::Kind::List;
        auto place = parent.items.begin() + qMin<qsizetype>(step.toInt(), std::ssize(parent.items));
        if (place != parent.items.end())
            place = parent.items.erase(place);
        if (!child.isNothing())
            parent.items.insert(place, child);
    } else {
        parent.set(step, child);
    }
    return parent.items.empty() ? Yaml() : parent;
}

} // namespace

void YamlDraft::setText(const QString &text)
{
    m_text = text;
    m_root = automation::parseYaml(text);
    m_faults.clear();
    emit changed();
}

const Yaml &YamlDraft::at(const QString &path) const
{
    const Yaml *found = &*m_root;
    for (const QString &step : path.split(u'/'))
        found = &childOf(*found, step);
    return *found;
}

void YamlDraft::set(const QString &path, const Yaml &value)
{
    const QStringList steps = path.split(u'/');
    const Result<QString> text =
        automation::withEntry(m_text, steps.first(), changedAt(at(steps.first()), steps.sliced(1), value));
    const Result<Yaml> root = text ? automation::parseYaml(*text) : fail(text.error());
    if (root) {
        m_text = *text;
        m_root = root;
    }
    setFault(path, root ? QString() : root.error().message);
}

void YamlDraft::setFault(const QString &path, const QString &fault)
{
    if (fault.isEmpty())
        m_faults.remove(path);
    else
        m_faults.insert(path, fault);
    emit changed();
}

} // namespace sadna
