#include "tests/ui/PaneFixture.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/changes/ChangesPane.h"
#include "ui/cost/CostMeter.h"
#include "ui/timeline/TimelinePane.h"

namespace sadna::test {

PaneFixture::PaneFixture()
{
    QVBoxLayout *column = makeColumn(&m_window);
    column->addWidget(new TimelinePane(shown), 2);
    column->addWidget(new ChangesPane(shown), 3);
    auto *meter = new CostMeter(shown);
    meter->setCatalogue(ModelCatalogue::builtIn());
    column->addWidget(meter);
    m_window.resize(700, 900);
    shown.show("scripted", &script.state());
    m_published = script.state().events().size();
    drive(&m_window);
}

void PaneFixture::publish()
{
    const QList<Event> &events = script.state().events();
    emit shown.eventsAppended(events.mid(std::exchange(m_published, events.size())));
}

FileChanged PaneFixture::change(const QString &file, const QByteArray &before, const QByteArray &after)
{
    const auto stored = [](const QByteArray &content) -> std::optional<FileVersion> {
        if (content.isNull())
            return std::nullopt;
        return FileVersion{withStore([content](Store &store) { return store.putBlob(content); }).result().value(),
                           0100644};
    };
    return {.path = "/project/" + file, .before = stored(before), .after = stored(after)};
}

qsizetype PaneFixture::edit(const FileChanged &change, const QString &tool)
{
    const QString id = script.call(tool, {{"file_path", change.path}}, {change});
    publish();
    return script.state().indexOfCall(id);
}

QByteArray numberedLines(int count)
{
    QByteArray text;
    for (int line = 1; line <= count; ++line)
        text += "line " + QByteArray::number(line) + '\n';
    return text;
}

} // namespace sadna::test
