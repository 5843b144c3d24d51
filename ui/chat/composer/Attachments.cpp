#include "ui/chat/composer/Attachments.h"

#include "agentlib/core/Async.h"
#include "ui/chat/Thumbnail.h"

#include <QMimeData>
#include <QUrl>
#include <QtConcurrentRun>

namespace sadna {
namespace {

constexpr qsizetype mostAttachments = 20;
// Well under the 32 MB of a request, which holds the earlier turns too.
constexpr qsizetype mostAttachedMegabytes = 16;

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

// A spreadsheet offers a picture of the copied cells beside their text; a browser, an address beside the picture.
bool isPicture(const QMimeData &data)
{
    const QString text = data.text().trimmed();
    return data.hasImage() && (text.isEmpty() || text.startsWith("http"_L1) || text.startsWith("data:"_L1));
}

bool isLongText(const QString &text)
{
    constexpr qsizetype mostLines = 20;
    constexpr qsizetype mostCharacters = 3000;
    return text.size() > mostCharacters || text.count(u'\n') > mostLines;
}

qsizetype sizeOf(const Attachment &attachment)
{
    return attachment.media ? attachment.media->base64.size() : attachment.text.size();
}

} // namespace

bool Attachments::accepts(const QMimeData &data)
{
    return !localFiles(data).isEmpty() || isPicture(data) || isLongText(data.text());
}

void Attachments::add(const QMimeData &data)
{
    if (const QStringList paths = localFiles(data); !paths.isEmpty())
        addFiles(paths);
    else if (isPicture(data))
        prepare([picture = data.imageData().value<QImage>()] { return attachPicture(picture); });
    else
        add(pastedText(data.text().replace("\r\n"_L1, "\n"_L1)));
}

void Attachments::addFiles(const QStringList &paths)
{
    if (m_items.size() + m_waiting.size() + paths.size() > mostAttachments)
        return emit failed({tr("A message can have at most %1 attachments.").arg(mostAttachments)});
    for (const QString &path : paths)
        prepare([path, project = m_project] { return attachFile(path, project); });
}

void Attachments::add(const Attachment &attachment)
{
    qsizetype size = sizeOf(attachment);
    for (const Attachment &item : std::as_const(m_items))
        size += sizeOf(item);
    if (m_items.size() >= mostAttachments || size > mostAttachedMegabytes << 20)
        emit failed(
            {tr("Cannot attach %1. A message can have at most %2 attachments, of %3 MB together.")
                 .arg(attachment.name, QString::number(mostAttachments), QString::number(mostAttachedMegabytes))});
    else
        makeThumbnail(m_items.emplace_back(attachment));
    emit changed();
}

Attachment Attachments::takeAt(qsizetype index)
{
    Attachment taken = m_items.takeAt(index);
    emit changed();
    return taken;
}

void Attachments::setItems(const QList<Attachment> &items)
{
    m_items = items;
    for (const Attachment &item : items)
        makeThumbnail(item);
    emit changed();
}

void Attachments::makeThumbnail(const Attachment &attachment)
{
    if (!attachment.media || !attachment.thumbnail.isNull())
        return;
    whenReady(QtConcurrent::run(thumbnailOf, *attachment.media, QSize(96, 96)), this,
              [this, media = attachment.media](const QImage &thumbnail) {
                  for (Attachment &item : m_items) {
                      if (item.media == media)
                          item.thumbnail = thumbnail;
                  }
                  emit changed();
              });
}

void Attachments::prepare(const std::function<Result<Attachment>()> &work)
{
    m_waiting.append(work);
    if (m_waiting.size() == 1)
        startNext();
    emit changed();
}

void Attachments::startNext()
{
    whenReady(QtConcurrent::run(m_waiting.first()), this, [this](const Result<Attachment> &attachment) {
        m_waiting.removeFirst();
        if (isPreparing())
            startNext();
        if (attachment)
            return add(*attachment);
        emit failed(attachment.error());
        emit changed();
    });
}

} // namespace sadna
