#include "agentlib/tools/notebook/NotebookView.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

namespace sadna {
namespace {

QString outputText(const QJsonObject &output)
{
    constexpr qsizetype longest = 4000;
    const QString text = stripAnsi(notebookText(output["text"_L1]) + notebookText(output["data"_L1]["text/plain"_L1]) +
                                   toStringList(output["traceback"_L1].toArray()).join(u'\n'))
                             .trimmed();
    // At a line's end, where no secret is cut in two and so hidden from the redactor.
    return text.size() > longest ? text.left(qMax(0, text.lastIndexOf(u'\n', longest))) + "\n(The output goes on.)"_L1
                                 : text;
}

} // namespace

NotebookView viewOf(const Notebook &notebook)
{
    NotebookView view;
    qint64 lines = 0;
    const auto add = [&](const QString &text) {
        view.text += text.toUtf8() + '\n';
        lines += text.count(u'\n') + 1;
    };
    for (qsizetype index = 0; index < notebook.cellCount(); ++index) {
        const QJsonObject cell = notebook.cell(index);
        add(u"<cell id=\"%1\" type=\"%2\">"_s.arg(notebook.idOf(index), cell["cell_type"_L1].toString()));
        add(notebookText(cell["source"_L1]));
        for (const QJsonValue output : cell["outputs"_L1].toArray()) {
            add(u"<output>\n%1\n</output>"_s.arg(outputText(output.toObject())));
            const QJsonObject data = output["data"_L1].toObject();
            if (const QString picture = notebookText(data[data.contains("image/png"_L1) ? "image/png" : "image/jpeg"]);
                !picture.isEmpty())
                view.pictures.append({lines, picture.toLatin1()});
        }
        add(u"</cell>"_s);
    }
    if (view.text.isEmpty())
        view.text = "(The notebook has no cells.)";
    return view;
}

} // namespace sadna
