#include "ui/mcp/ToolsPage.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "ui/Translations.h"
#include "ui/mcp/WatchedPool.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QJsonDocument>
#include <QStackedLayout>
#include <QtConcurrentRun>

namespace sadna::mcp {
namespace {

constexpr qsizetype longestShown = 20'000;

// The required arguments, for the user to fill in.
QString argumentTemplate(const QJsonObject &schema)
{
    static const QJsonObject blanks{{"string", ""},     {"number", 0},           {"integer", 0},
                                    {"boolean", false}, {"array", QJsonArray()}, {"object", QJsonObject()}};
    QJsonObject arguments;
    for (const QString &name : toStringList(schema["required"_L1].toArray())) {
        const QJsonValue property = schema["properties"_L1][name];
        const QJsonValue blank =
            property["enum"_L1].isArray() ? property["enum"_L1][0] : blanks[property["type"_L1].toString()];
        arguments.insert(name, blank.isUndefined() ? QJsonValue() : blank);
    }
    return arguments.isEmpty() ? u"{}"_s : QString::fromUtf8(QJsonDocument(arguments).toJson()).trimmed();
}

QString aboutTool(const ToolDefinition &tool)
{
    QStringList lines = {tool.name, {}, tool.description, {}};
    const QJsonObject properties = tool.inputSchema["properties"_L1].toObject();
    for (const QString &name : properties.keys()) {
        const QString type = properties[name]["type"_L1].toString(u"JSON"_s);
        lines.append(u"• %1 (%2) %3"_s.arg(name, type, properties[name]["description"_L1].toString()));
    }
    return revealInvisible(leftWhole(lines.join(u'\n').trimmed(), longestShown));
}

QString resultText(const Result<Content> &content)
{
    if (!content)
        return inUserLanguage(content.error().message);
    QStringList parts = {content->isError ? Tr::tr("The tool reports an error:") : QString(),
                         leftWhole(content->text, longestShown)};
    if (content->text.size() > longestShown)
        parts.append(Tr::tr("(The rest is left out.)"));
    for (const Image &image : content->images)
        parts.append(Tr::tr("(An image: %1)").arg(image.mediaType));
    parts.removeAll(QString());
    return parts.isEmpty() ? Tr::tr("(The tool returned nothing.)") : parts.join(u'\n');
}

} // namespace

ToolsPage::ToolsPage()
    : m_pages(new QStackedLayout(this)), m_hint(makeHint()),
      m_table(makeTable("mcpTools", tr("Tools"), {tr("Tool"), tr("Tokens"), tr("Description")})),
      m_about(makeCodeBox("mcpAboutTool", tr("About the tool"))), m_arguments(makeCodeBox("mcpInput", tr("Arguments"))),
      m_callButton(makeDialogButton("mcpCall", tr("&Call"))), m_result(makeCodeBox("mcpResult", tr("Result")))
{
    m_table->headerItem()->setToolTip(
        1, plainToolTip(tr("An estimate of the context that the tool's definition takes. "
                           "With many tools, it is spent only on those that the agent looks up.")));

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->addWidget(m_table, 5);
    column->addWidget(makeTrial(), 4);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(page);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &ToolsPage::showCurrentTool);
    connect(m_table, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        emit switched(
            m_entry.status.catalogue.tools[m_table->indexOfTopLevelItem(const_cast<QTreeWidgetItem *>(item))].name,
            item->checkState(0) == Qt::Checked);
    });
    connect(m_callButton, &QPushButton::clicked, this, [this] { m_call ? m_call->cancel() : call(); });
}

ToolsPage::~ToolsPage()
{
    endCall();
}

QWidget *ToolsPage::makeTrial()
{
    m_about->setReadOnly(true);
    m_about->setFont(uiFont());
    m_result->setReadOnly(true);
    m_result->setPlaceholderText(tr("Call runs the tool for real, with these arguments."));
    auto *trial = new QWidget;
    auto *grid = new QGridLayout(trial);
    grid->setContentsMargins({});
    grid->addWidget(m_about, 0, 0, 2, 1);
    grid->addWidget(m_arguments, 0, 1);
    grid->addWidget(m_callButton, 0, 2, Qt::AlignTop);
    grid->addWidget(m_result, 1, 1, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (QPlainTextEdit *box : {m_about, m_arguments, m_result})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return trial;
}

void ToolsPage::showEntry(const PoolEntry &entry)
{
    const QList<ToolInfo> &tools = entry.status.catalogue.tools;
    const bool isSameList =
        std::ranges::equal(tools, m_entry.status.catalogue.tools, {}, &ToolInfo::definition, &ToolInfo::definition);
    const bool isSameServer = isSameEntry(entry.config, m_entry.config);
    m_entry = entry;
    if (!isSameServer)
        m_shownTool.clear();
    if (!isSameList || !isSameServer)
        fillTable();
    const QSignalBlocker quiet(m_table);
    for (int row = 0; row < tools.size(); ++row)
        m_table->topLevelItem(row)->setCheckState(
            0, entry.config.disabledTools.contains(tools[row].name) ? Qt::Unchecked : Qt::Checked);
    m_hint->setText(entry.status.state == ServerState::Connected
                        ? tr("This server offers no tools.")
                        : tr("Its tools appear here once it is connected. The log tells how that is going."));
    m_pages->setCurrentIndex(tools.isEmpty() ? 0 : 1);
}

void ToolsPage::fillTable()
{
    QSignalBlocker quiet(m_table);
    m_table->clear();
    for (const ToolInfo &tool : std::as_const(m_entry.status.catalogue.tools)) {
        auto *item = new QTreeWidgetItem(m_table, {revealInvisible(firstLine(tool.name, 50)),
                                                   locale().toString(estimateTokens(tool.bytes)),
                                                   revealInvisible(firstLine(tool.definition.description, 200))});
        item->setCheckState(0, Qt::Checked);

        item->setForeground(2, color(Color::Muted));
        if (!m_table->currentItem() || tool.name == m_shownTool)
            m_table->setCurrentItem(item);
    }
    m_table->resizeColumnToContents(0);
    m_table->setColumnWidth(1, m_table->header()->sectionSizeHint(1) + fontMetrics().height());
    quiet.unblock();
    showCurrentTool();
}

const ToolInfo *ToolsPage::currentTool() const
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    return row < 0 ? nullptr : &m_entry.status.catalogue.tools[row];
}

void ToolsPage::showCurrentTool()
{
    const ToolInfo *tool = currentTool();
    m_about->setPlainText(tool ? aboutTool(tool->definition) : QString());
    if (tool && tool->name == m_shownTool)
        return;
    endCall();
    m_shownTool = tool ? tool->name : QString();
    m_arguments->setPlainText(tool ? argumentTemplate(tool->definition.inputSchema) : QString());
    m_result->clear();
}

void ToolsPage::call()
{
    const Result<QJsonObject> arguments = parseJsonObject(m_arguments->toPlainText().toUtf8());
    if (!arguments)
        return m_result->setPlainText(tr("The arguments are not a JSON object (%1).").arg(arguments.error().message));
    m_call = std::make_shared<Cancellation>();
    m_callButton->setText(tr("S&top"));
    m_result->setPlainText(tr("Calling…"));
    const auto work = [server = m_entry.server, tool = m_shownTool, input = *arguments, stop = m_call] {
        // A call mostly waits, and must not keep the window's other work waiting too.
        QThreadPool::globalInstance()->releaseThread();
        const Result<Content> content = server->call(tool, input, {*stop});
        QThreadPool::globalInstance()->reserveThread();
        return resultText(content);
    };
    m_calling.await(QtConcurrent::run(work), this, [this](const QString &text) {
        endCall();
        m_result->setPlainText(text);
    });
}

void ToolsPage::endCall()
{
    if (const std::shared_ptr<Cancellation> call = std::exchange(m_call, {}))
        call->cancel();
    m_calling.discard();
    m_callButton->setText(tr("&Call"));
}

} // namespace sadna::mcp
