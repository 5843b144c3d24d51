#include "agentlib/store/DraftMedia.h"

#include "agentlib/store/Database.h"
#include "agentlib/store/Store.h"

namespace sadna {
namespace {

QString mediaPlace(const QString &place)
{
    return "media:"_L1 + place;
}

} // namespace

// They have a row of their own, so that typing does not write them again. Each is a line: its type, a space, base64.
Result<QList<Image>> draftMedia(Store &store, const QString &place)
{
    const Result<QString> lines = store.draft(mediaPlace(place));
    SADNA_TRY(lines);
    QList<Image> media;
    for (const QString &line : lines->split(u'\n', Qt::SkipEmptyParts))
        media.append({line.section(u' ', 0, -2), line.section(u' ', -1)});
    return media;
}

Result<> setDraftMedia(Store &store, const QString &place, const QList<Image> &media)
{
    if (media.isEmpty())
        return store.setDraft(mediaPlace(place), {});
    QStringList lines;
    for (const Image &each : media)
        lines.append(each.mediaType + u' ' + each.base64);
    // A window may still show a conversation that has just been deleted.
    return store.database().run("INSERT OR REPLACE INTO drafts SELECT ?, ?"
                                " WHERE ? OR EXISTS (SELECT 1 FROM conversations WHERE id = ?)",
                                {mediaPlace(place), lines.join(u'\n'), place.startsWith(u'/'), place});
}

} // namespace sadna
