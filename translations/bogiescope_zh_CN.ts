<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>bogie</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须提供 %1</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not “%2”</source>
        <translation>--%1 应为 NAME=VALUE，而不是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes a number, not “%2”</source>
        <translation>--%1 应为数字，而不是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes a positive number, not “%2”</source>
        <translation>--%1 应为正数，而不是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes LOW,HIGH</source>
        <translation>--%1 应为 LOW,HIGH</translation>
    </message>
    <message>
        <source>--decimal takes point or comma</source>
        <translation>--decimal 应为 point 或 comma</translation>
    </message>
    <message>
        <source>The sample rate of files that state none.</source>
        <translation>未注明采样率的文件所用的采样率。</translation>
    </message>
    <message>
        <source>The sample rate, whatever the files state.</source>
        <translation>强制使用的采样率，忽略文件注明的值。</translation>
    </message>
    <message>
        <source>The decimal mark of a text file that could be read either way.</source>
        <translation>文本文件有两种读法时所用的小数分隔符。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>The models to train; by default the two fast ones and the six networks.</source>
        <translation>要训练的模型；默认为两个快速模型和六个网络。</translation>
    </message>
    <message>
        <source>The training fractions; by default 0.05,0.1,0.3,0.5,0.8.</source>
        <translation>训练比例；默认为 0.05,0.1,0.3,0.5,0.8。</translation>
    </message>
    <message>
        <source>Repeats of each run.</source>
        <translation>每项运行的重复次数。</translation>
    </message>
    <message>
        <source>How the networks are trained.</source>
        <translation>网络的训练方式。</translation>
    </message>
    <message>
        <source>time, random, within:COLUMN, by:COLUMN, each:COLUMN or pick:COLUMN=A,B/C,D.</source>
        <translation>time、random、within:COLUMN、by:COLUMN、each:COLUMN 或 pick:COLUMN=A,B/C,D。</translation>
    </message>
    <message>
        <source>The column that holds the classes.</source>
        <translation>类别所在的列。</translation>
    </message>
    <message>
        <source>Takes only recordings with one of these values.</source>
        <translation>仅选取具有其中某个值的记录。</translation>
    </message>
    <message>
        <source>Adds white noise to the test windows.</source>
        <translation>向测试窗口添加白噪声。</translation>
    </message>
    <message>
        <source>The length of a window; by default 0.1.</source>
        <translation>窗口长度；默认为 0.1。</translation>
    </message>
    <message>
        <source>The channels, by name or role.</source>
        <translation>通道，按名称或角色指定。</translation>
    </message>
    <message>
        <source>Overrides a setting of the recipe, as in epochs=30.</source>
        <translation>覆盖方案中的某项设置，如 epochs=30。</translation>
    </message>
    <message>
        <source>Also tests at noise levels from -10 to 10 dB.</source>
        <translation>同时在 -10 至 10 dB 的噪声水平下测试。</translation>
    </message>
    <message>
        <source>Also runs the fast models on a stricter split.</source>
        <translation>同时用更严格的划分运行快速模型。</translation>
    </message>
    <message>
        <source>Trains on shuffled labels, as a control.</source>
        <translation>用打乱的标签训练，作为对照。</translation>
    </message>
    <message>
        <source>Starts from a study of the papers; &quot;list&quot; names those that fit.</source>
        <translation>以论文中的某项实验为起点；&quot;list&quot; 可列出适用的实验。</translation>
    </message>
    <message>
        <source>Starts from a study file.</source>
        <translation>以实验文件为起点。</translation>
    </message>
    <message>
        <source>Writes the study file, and does not run it.</source>
        <translation>只写出实验文件，不运行。</translation>
    </message>
    <message>
        <source>Saves the first model at the largest fraction, for diagnose.</source>
        <translation>保存最大训练比例下的第一个模型，供 diagnose 使用。</translation>
    </message>
    <message>
        <source>Fine-tunes a saved model, with its windows and channels.</source>
        <translation>微调已保存的模型，沿用其窗口和通道。</translation>
    </message>
    <message>
        <source>Writes the study&apos;s tables and figures.</source>
        <translation>写出实验的图表。</translation>
    </message>
    <message>
        <source>no preset “%1” fits this project; --preset list names those that do</source>
        <translation>没有适用于此项目的预设“%1”；--preset list 可列出适用的预设</translation>
    </message>
    <message>
        <source>%1 windows of %2 classes; %3 runs; about %4</source>
        <translation>%1 个窗口，%2 个类别；%3 次运行；约 %4</translation>
    </message>
    <message>
        <source>%1: trained in %2</source>
        <translation>%1：训练用时 %2</translation>
    </message>
    <message>
        <source>Saved %1 as %2.</source>
        <translation>已将 %1 保存为 %2。</translation>
    </message>
    <message>
        <source>The speed of the bearing&apos;s shaft, within 2%.</source>
        <translation>轴承所在轴的转速，误差在 2% 以内。</translation>
    </message>
    <message>
        <source>A name, or orders as bpfo=…,bpfi=…,bsf=…,ftf=….</source>
        <translation>名称，或形如 bpfo=…,bpfi=…,bsf=…,ftf=… 的阶次。</translation>
    </message>
    <message>
        <source>Of a gear on that shaft.</source>
        <translation>该轴上齿轮的齿数。</translation>
    </message>
    <message>
        <source>By name or role; by default the main one.</source>
        <translation>按名称或角色指定；默认为主通道。</translation>
    </message>
    <message>
        <source>Judges by a saved model, not by fault frequencies.</source>
        <translation>用已保存的模型而非故障频率来判断。</translation>
    </message>
    <message>
        <source>Writes the verdicts and their evidence.</source>
        <translation>写出诊断结论及其依据。</translation>
    </message>
    <message>
        <source>%1 holds no recordings</source>
        <translation>%1 中没有记录</translation>
    </message>
    <message>
        <source>The model file.</source>
        <translation>模型文件。</translation>
    </message>
    <message>
        <source>How many to simulate; by default 300.</source>
        <translation>仿真的数量；默认为 300。</translation>
    </message>
    <message>
        <source>By default 1.</source>
        <translation>默认为 1。</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 的范围为 %2 至 %3</translation>
    </message>
    <message>
        <source>A table with a row for each recording.</source>
        <translation>每条记录占一行的表格。</translation>
    </message>
    <message>
        <source>Derives columns from each path, as in {label}_{rpm}.mat.</source>
        <translation>从各路径中提取列，如 {label}_{rpm}.mat。</translation>
    </message>
    <message>
        <source>Gives every recording a value.</source>
        <translation>为每条记录设置一个值。</translation>
    </message>
    <message>
        <source>Takes only the files of these components.</source>
        <translation>仅选取这些部件的文件。</translation>
    </message>
    <message>
        <source>Takes only these channels.</source>
        <translation>仅选取这些通道。</translation>
    </message>
    <message>
        <source>Replays saved settings.</source>
        <translation>套用已保存的设置。</translation>
    </message>
    <message>
        <source>Saves these settings.</source>
        <translation>保存这些设置。</translation>
    </message>
    <message>
        <source>name the files or folders to import, or a --manifest</source>
        <translation>请指定要导入的文件或文件夹，或使用 --manifest</translation>
    </message>
    <message>
        <source>nothing to import: no recording was found, or none is of the chosen components</source>
        <translation>没有可导入的内容：未找到记录，或没有属于所选部件的记录</translation>
    </message>
    <message>
        <source>%1 imported, %2 updated, %3 already present, %4 failed</source>
        <translation>已导入 %1，已更新 %2，已存在 %3，失败 %4</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样点数</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>The figure, as .png, .tiff, .pdf or .svg, or its data as .csv.</source>
        <translation>图（.png、.tiff、.pdf 或 .svg），或其数据（.csv）。</translation>
    </message>
    <message>
        <source>Of the figure, from 40 to 600.</source>
        <translation>图的宽度，40 至 600。</translation>
    </message>
    <message>
        <source>Of the figure, from 25 to 900.</source>
        <translation>图的高度，25 至 900。</translation>
    </message>
    <message>
        <source>Of an image, from 72 to 1200; by default 192.</source>
        <translation>图像分辨率，72 至 1200；默认为 192。</translation>
    </message>
    <message>
        <source>The font&apos;s family.</source>
        <translation>字体族。</translation>
    </message>
    <message>
        <source>From 5 to 24; by default 9.</source>
        <translation>5 至 24；默认为 9。</translation>
    </message>
    <message>
        <source>Without colours.</source>
        <translation>不使用彩色。</translation>
    </message>
    <message>
        <source>By name or role. Repeat it to overlay channels.</source>
        <translation>按名称或角色指定。重复此选项可叠加多个通道。</translation>
    </message>
    <message>
        <source>The region, in seconds.</source>
        <translation>区段，以秒为单位。</translation>
    </message>
    <message>
        <source>The frequencies to show.</source>
        <translation>要显示的频率范围。</translation>
    </message>
    <message>
        <source>The envelope&apos;s band; by default the kurtogram&apos;s.</source>
        <translation>包络解调频带；默认由谱峭度图给出。</translation>
    </message>
    <message>
        <source>A band-pass; 0 leaves an edge open.</source>
        <translation>带通滤波；0 表示该侧不设限。</translation>
    </message>
    <message>
        <source>Removes offset and trend.</source>
        <translation>去除偏置和趋势。</translation>
    </message>
    <message>
        <source>Spectra in decibels.</source>
        <translation>频谱以分贝显示。</translation>
    </message>
    <message>
        <source>Maps in linear amplitude.</source>
        <translation>时频图以线性幅值显示。</translation>
    </message>
    <message>
        <source>The frequency axis.</source>
        <translation>频率轴。</translation>
    </message>
    <message>
        <source>Of the spectrogram.</source>
        <translation>短时频谱图的帧长。</translation>
    </message>
    <message>
        <source>Of its frames, from 0 to 0.95.</source>
        <translation>帧重叠率，0 至 0.95。</translation>
    </message>
    <message>
        <source>Of an averaged spectrum.</source>
        <translation>平均谱的分段长度。</translation>
    </message>
    <message>
        <source>Of the Morlet wavelet.</source>
        <translation>Morlet 小波的参数。</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed, for markers and orders.</source>
        <translation>轴的转速，用于标记和阶次。</translation>
    </message>
    <message>
        <source>For markers.</source>
        <translation>用于标记。</translation>
    </message>
    <message>
        <source>Of the gear on the shaft, for the mesh marker.</source>
        <translation>轴上齿轮的齿数，用于啮合频率标记。</translation>
    </message>
    <message>
        <source>A channel of pulses, or of speed if its unit is rpm.</source>
        <translation>脉冲通道；若单位为 rpm，则为转速通道。</translation>
    </message>
    <message>
        <source>Of the tachometer, a turn.</source>
        <translation>转速计每转的脉冲数。</translation>
    </message>
    <message>
        <source>The highest order to show.</source>
        <translation>要显示的最高阶次。</translation>
    </message>
    <message>
        <source>Of the network&apos;s input.</source>
        <translation>网络输入的窗口长度。</translation>
    </message>
    <message>
        <source>--taper takes %1, and --axis takes log or linear</source>
        <translation>--taper 应为 %1，--axis 应为 log 或 linear</translation>
    </message>
    <message>
        <source>--time takes FROM,TO with FROM first</source>
        <translation>--time 应为 FROM,TO，且 FROM 早于 TO</translation>
    </message>
    <message>
        <source>The report, as .pdf or .html.</source>
        <translation>报告，格式为 .pdf 或 .html。</translation>
    </message>
    <message>
        <source>Writes its figures and tables as files of their own.</source>
        <translation>将其中的图表分别写成单独的文件。</translation>
    </message>
    <message>
        <source>Covers the whole project, whatever is pinned.</source>
        <translation>涵盖整个项目，不论固定了哪些内容。</translation>
    </message>
    <message>
        <source>Of the report.</source>
        <translation>报告的语言。</translation>
    </message>
    <message>
        <source>the languages are %1</source>
        <translation>可用的语言有 %1</translation>
    </message>
    <message>
        <source>A name, orders as bpfo=…,bpfi=…,bsf=…,ftf=…, or elements=…,diameter=…,pitch=… in mm.</source>
        <translation>名称、形如 bpfo=…,bpfi=…,bsf=…,ftf=… 的阶次，或 elements=…,diameter=…,pitch=…（单位 mm）。</translation>
    </message>
    <message>
        <source>healthy, inner, outer, ball or cage, or several joined by +.</source>
        <translation>healthy、inner、outer、ball 或 cage，多个可用 + 连接。</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed; by default 900.</source>
        <translation>轴的转速；默认为 900。</translation>
    </message>
    <message>
        <source>Ramps the speed to this.</source>
        <translation>使转速渐变至此值。</translation>
    </message>
    <message>
        <source>By default 2.</source>
        <translation>默认为 2。</translation>
    </message>
    <message>
        <source>By default 64000.</source>
        <translation>默认为 64000。</translation>
    </message>
    <message>
        <source>Of the defect; by default 0.5.</source>
        <translation>缺陷宽度；默认为 0.5。</translation>
    </message>
    <message>
        <source>By default 0.1.</source>
        <translation>默认为 0.1。</translation>
    </message>
    <message>
        <source>From the direction of the load.</source>
        <translation>从载荷方向算起。</translation>
    </message>
    <message>
        <source>Radial; by default 1000.</source>
        <translation>径向载荷；默认为 1000。</translation>
    </message>
    <message>
        <source>Radial; by default 1.</source>
        <translation>径向游隙；默认为 1。</translation>
    </message>
    <message>
        <source>RMS; by default 10.</source>
        <translation>均方根值；默认为 10。</translation>
    </message>
    <message>
        <source>Of the cage, from 0 to 0.2.</source>
        <translation>保持架打滑率，0 至 0.2。</translation>
    </message>
    <message>
        <source>Adds white noise.</source>
        <translation>添加白噪声。</translation>
    </message>
    <message>
        <source>The signal, as .csv, .wav or .h5.</source>
        <translation>信号，格式为 .csv、.wav 或 .h5。</translation>
    </message>
    <message>
        <source>Adds recordings to a project instead. Fault, width, rpm and load may then be lists, for a sweep.</source>
        <translation>改为向项目添加记录。此时 fault、width、rpm 和 load 可以是列表，用于参数扫描。</translation>
    </message>
    <message>
        <source>Adds the bearing to your catalogue under this name.</source>
        <translation>以此名称将轴承添加到您的轴承库。</translation>
    </message>
    <message>
        <source>a sweep goes into a --project, not one file</source>
        <translation>参数扫描须写入 --project，而不是单个文件</translation>
    </message>
    <message>
        <source>lists a file&apos;s channels</source>
        <translation>列出文件的通道</translation>
    </message>
    <message>
        <source>brings recordings into a project</source>
        <translation>将记录导入项目</translation>
    </message>
    <message>
        <source>trains and tests models on a project</source>
        <translation>在项目上训练并测试模型</translation>
    </message>
    <message>
        <source>draws a view of a file</source>
        <translation>绘制文件的视图</translation>
    </message>
    <message>
        <source>simulates a bearing</source>
        <translation>仿真轴承</translation>
    </message>
    <message>
        <source>says what is wrong with a recording, and why</source>
        <translation>指出记录中的故障及其依据</translation>
    </message>
    <message>
        <source>trains a model on simulated machines</source>
        <translation>用仿真机器训练模型</translation>
    </message>
    <message>
        <source>writes a project&apos;s report</source>
        <translation>生成项目报告</translation>
    </message>
    <message>
        <source>fills a project with the simulated bogie</source>
        <translation>用仿真转向架数据填充项目</translation>
    </message>
    <message>
        <source>Usage: bogiescope [PROJECT | FILE... | FOLDER]   opens the window</source>
        <translation>用法：bogiescope [PROJECT | FILE... | FOLDER]   打开窗口</translation>
    </message>
    <message>
        <source>       bogiescope COMMAND [--help]</source>
        <translation>      bogiescope COMMAND [--help]</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor an existing file or folder</source>
        <translation>“%1”既不是命令，也不是已有的文件或文件夹</translation>
    </message>
    <message>
        <source>the window needs a display; the commands do not</source>
        <translation>窗口需要图形显示环境；命令则不需要</translation>
    </message>
    <message>
        <source>cannot store its samples: %1</source>
        <translation>无法存储其采样数据：%1</translation>
    </message>
    <message>
        <source>reading it takes more than the 1 GB of memory that one file is allowed</source>
        <translation>读取所需内存超过了单个文件 1 GB 的上限</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot create the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>%1 has format version %2, and this Bogiescope reads up to %3; update Bogiescope</source>
        <translation>%1 的格式版本为 %2，而此 Bogiescope 最高支持 %3；请更新 Bogiescope</translation>
    </message>
    <message>
        <source>%1 is damaged or was not written by Bogiescope</source>
        <translation>%1 已损坏，或不是由 Bogiescope 写入的</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 Hz (order %2)</source>
        <translation>%1 Hz（%2 阶）</translation>
    </message>
    <message>
        <source>No bearing is given, and the envelope spectrum has no clear line apart from those of the shaft.</source>
        <translation>未指定轴承，且包络谱中除转频谱线外没有明显谱线。</translation>
    </message>
    <message>
        <source>No bearing is given, so no fault is named. The strongest line families that are not synchronous with the shaft lie at %1.</source>
        <translation>未指定轴承，因此不判定故障类型。与轴不同步的最强谱线族位于 %1。</translation>
    </message>
    <message>
        <source>The envelope spectrum shows the lines of both the %1, at %2, and the %3, at %4, and neither leads. The bearing is probably damaged.</source>
        <translation>包络谱中同时出现%1（%2）和%3（%4）的谱线，且二者均不占优。轴承很可能已损伤。</translation>
    </message>
    <message>
        <source>The line at %1 fits a fault of the %2, but cannot be told from the mains at %3 Hz. Record again at another speed.</source>
        <translation>%1 处的谱线符合%2故障，但无法与 %3 Hz 的工频区分。请换一个转速重新采集。</translation>
    </message>
    <message>
        <source>A fault of the %1: the envelope of the band from %2 to %3 Hz repeats at %4, where %5 is expected, and stands %6 standard deviations above the noise. Clear harmonics: %7.</source>
        <translation>%1故障：%2 至 %3 Hz 频带的包络以 %4 重复，预期值为 %5，高出噪声 %6 个标准差。明显的谐波：%7。</translation>
    </message>
    <message>
        <source>The vibration swells once a turn of the cage, at %1. A damaged rolling element or cage does that, but no line tells which.</source>
        <translation>保持架每转一圈，振动增强一次，频率为 %1。滚动体或保持架损伤都会如此，但没有谱线可区分二者。</translation>
    </message>
    <message>
        <source>A faint line at %1 fits a fault of the %2, but a sound bearing or noise could give it. Record for longer, or again later.</source>
        <translation>%1 处的微弱谱线符合%2故障，但正常轴承或噪声也可能产生该谱线。请延长采集时间，或日后再次采集。</translation>
    </message>
    <message>
        <source>The envelope repeats at %1, which is no line of this bearing or shaft. Check the speed and the bearing, and those nearby.</source>
        <translation>包络以 %1 重复，这不是该轴承或轴的特征频率。请核对转速和轴承，并检查邻近的轴承。</translation>
    </message>
    <message>
        <source>The vibration holds impacts, but they do not repeat at any line of this bearing. A damaged rolling element, dirt or a loose part does that.</source>
        <translation>振动中含有冲击，但并不按该轴承的任何特征频率重复。滚动体损伤、污物或零件松动都会如此。</translation>
    </message>
    <message>
        <source>No sign of a bearing fault: in none of the bands does a line of the races, the rolling elements or the cage rise clearly above the noise.</source>
        <translation>未见轴承故障迹象：在所有频带中，内外圈、滚动体和保持架的谱线均未明显高出噪声。</translation>
    </message>
    <message>
        <source>The channel is constant. Check the sensor.</source>
        <translation>该通道为恒定值。请检查传感器。</translation>
    </message>
    <message>
        <source>The recording spans %1 turns of the shaft, and a verdict needs %2 or more.</source>
        <translation>记录涵盖轴的 %1 转，而得出结论至少需要 %2 转。</translation>
    </message>
    <message>
        <source>At this speed a verdict needs a rate of %1 Hz or more, and 256 samples.</source>
        <translation>在此转速下，得出结论至少需要 %1 Hz 的采样率和 256 个采样点。</translation>
    </message>
    <message>
        <source>inner race</source>
        <translation>内圈</translation>
    </message>
    <message>
        <source>outer race</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>rolling element</source>
        <translation>滚动体</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>保持架</translation>
    </message>
    <message>
        <source>the speed is from 1 to 200000 rpm</source>
        <translation>转速范围为 1 至 200000 rpm</translation>
    </message>
    <message>
        <source>a spectrum needs at least 8 samples</source>
        <translation>频谱至少需要 8 个采样点</translation>
    </message>
    <message>
        <source>The negative sequence of the currents at %1 Hz is %2% of the positive one.</source>
        <translation>%1 Hz 处电流的负序分量为正序分量的 %2%。</translation>
    </message>
    <message>
        <source>Above 5%, that points to shorted turns or an unbalanced supply.</source>
        <translation>超过 5% 表明存在匝间短路或电源不平衡。</translation>
    </message>
    <message>
        <source>Broken rotor bars cannot be judged: that needs the motor&apos;s exact speed under load, and a recording longer than %1 periods of twice the slip frequency.</source>
        <translation>无法判断转子断条：这需要电机带载时的准确转速，且记录长度须超过两倍转差频率的 %1 个周期。</translation>
    </message>
    <message>
        <source>The sidebands %1 Hz beside the supply, at twice the slip, lie at %2 dB.</source>
        <translation>距电源频率 %1 Hz（两倍转差频率）的边频带为 %2 dB。</translation>
    </message>
    <message>
        <source>Above −45 dB, that points to broken rotor bars.</source>
        <translation>高于 −45 dB 表明存在转子断条。</translation>
    </message>
    <message>
        <source>The gear mesh lies above half the sample rate.</source>
        <translation>啮合频率高于采样率的一半。</translation>
    </message>
    <message>
        <source>No gear mesh stands out near %1 Hz.</source>
        <translation>%1 Hz 附近没有突出的啮合频率。</translation>
    </message>
    <message>
        <source>The first three pairs of sidebands of the gear mesh at %1 Hz add up to %2 times its amplitude.</source>
        <translation>啮合频率 %1 Hz 的前三对边频带之和为其幅值的 %2 倍。</translation>
    </message>
    <message>
        <source>Above 1, that points to a damaged or eccentric gear.</source>
        <translation>大于 1 表明齿轮损伤或偏心。</translation>
    </message>
    <message>
        <source>The envelope repeats sharply once a turn, %1 standard deviations above the noise, as with a damaged tooth, a rub or a defect that turns with the shaft.</source>
        <translation>包络每转出现一次尖锐的重复，高出噪声 %1 个标准差，类似于轮齿损伤、碰摩或随轴旋转的缺陷。</translation>
    </message>
    <message>
        <source>There is no impact once a turn.</source>
        <translation>没有每转一次的冲击。</translation>
    </message>
    <message>
        <source>the filter passes nothing: its lower edge must lie below its upper edge and below %1 Hz</source>
        <translation>滤波器通带为空：其下限必须低于上限，且低于 %1 Hz</translation>
    </message>
    <message>
        <source>a kurtogram needs at least 512 samples</source>
        <translation>谱峭度图至少需要 512 个采样点</translation>
    </message>
    <message>
        <source>the tachometer channel shows less than one turn of the shaft</source>
        <translation>转速计通道显示轴转动不足一转</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>重采样失败：%1</translation>
    </message>
    <message>
        <source>the band from %1 to %2 Hz is too narrow or lies above half the sample rate</source>
        <translation>%1 至 %2 Hz 的频带过窄，或高于采样率的一半</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>complex, such as a spectrum</source>
        <translation>复数，例如频谱</translation>
    </message>
    <message>
        <source>logical</source>
        <translation>逻辑值</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏矩阵</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>a MATLAB table or object; save its columns as plain arrays, or use writetable</source>
        <translation>MATLAB 表或对象；请将其各列保存为普通数组，或使用 writetable</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>a single number</source>
        <translation>单个数值</translation>
    </message>
    <message>
        <source>%1 dimensions; save it as samples × channels</source>
        <translation>%1 维；请按采样点 × 通道保存</translation>
    </message>
    <message>
        <source>%1 × %2, too wide for a set of channels</source>
        <translation>%1 × %2，列数过多，不能作为一组通道</translation>
    </message>
    <message>
        <source>stored in another file; import that one</source>
        <translation>存储在另一个文件中；请导入该文件</translation>
    </message>
    <message>
        <source>not numbers</source>
        <translation>非数值</translation>
    </message>
    <message>
        <source>declared but never written</source>
        <translation>已声明但从未写入</translation>
    </message>
    <message>
        <source>the MAT file is damaged (%1)</source>
        <translation>MAT 文件已损坏（%1）</translation>
    </message>
    <message>
        <source>the MAT file is damaged or cut short</source>
        <translation>MAT 文件已损坏或被截断</translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>the NumPy header is damaged</source>
        <translation>NumPy 文件头已损坏</translation>
    </message>
    <message>
        <source>not real numbers; save a plain numeric array</source>
        <translation>非实数；请保存为普通数值数组</translation>
    </message>
    <message>
        <source>it is a ZIP archive; unpack it and import the folder</source>
        <translation>这是 ZIP 压缩包；请解压后导入文件夹</translation>
    </message>
    <message>
        <source>a spectrum; export the time history instead</source>
        <translation>频谱；请改为导出时域波形</translation>
    </message>
    <message>
        <source>neither linear nor polynomial in its scaling; export it scaled</source>
        <translation>其换算既非线性也非多项式；请导出换算后的数据</translation>
    </message>
    <message>
        <source>the last segment is cut off; the samples before the cut were read</source>
        <translation>最后一段被截断；已读取截断处之前的采样点</translation>
    </message>
    <message>
        <source>the TDMS metadata is damaged, or declares more than the file holds</source>
        <translation>TDMS 元数据已损坏，或声明的数据多于文件实际内容</translation>
    </message>
    <message>
        <source>it uses TDMS data type %1, which cannot be read</source>
        <translation>文件使用了无法读取的 TDMS 数据类型 %1</translation>
    </message>
    <message>
        <source>it is only the index of a TDMS file; import the .tdms file beside it</source>
        <translation>这只是 TDMS 文件的索引；请导入同目录下的 .tdms 文件</translation>
    </message>
    <message>
        <source>it has more than %1 channels</source>
        <translation>通道超过 %1 个</translation>
    </message>
    <message>
        <source>the WAV file is damaged (%1)</source>
        <translation>WAV 文件已损坏（%1）</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是常规文件</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short (%1)</source>
        <translation>压缩数据已损坏或被截断（%1）</translation>
    </message>
    <message>
        <source>it declares or expands to more than %1 times its size; if it is sound, save it uncompressed</source>
        <translation>声明的或解压后的大小超过文件大小的 %1 倍；若文件完好，请以不压缩的方式保存</translation>
    </message>
    <message>
        <source>the file is cut short: it declares more than it holds</source>
        <translation>文件被截断：声明的数据多于实际内容</translation>
    </message>
    <message>
        <source>the HDF5 data is damaged or of a kind that cannot be read (%1)</source>
        <translation>HDF5 数据已损坏，或其类型无法读取（%1）</translation>
    </message>
    <message>
        <source>it holds a spectrum, not a time signal; export the time history instead</source>
        <translation>文件包含的是频谱而非时域信号；请改为导出时域波形</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>第 %1 个采样点</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it has more than %1 variables</source>
        <translation>变量超过 %1 个</translation>
    </message>
    <message>
        <source>one column was taken as time, but it states no unit, and its step of %1 could be seconds or milliseconds</source>
        <translation>有一列被视为时间，但未注明单位，其步长 %1 可能是秒，也可能是毫秒</translation>
    </message>
    <message>
        <source>%1 has no number at %2; windows that touch a gap stay out of studies</source>
        <translation>%1 在 %2 处没有数值；涉及缺口的窗口不参与实验</translation>
    </message>
    <message>
        <source>the file states %1 Hz, but the times of %2 give %3 Hz, which was used</source>
        <translation>文件注明 %1 Hz，但由 %2 的时间得出 %3 Hz，已采用后者</translation>
    </message>
    <message>
        <source>time is uneven at %1; windows that touch a jump stay out of studies</source>
        <translation>时间在 %1 处不均匀；涉及跳变的窗口不参与实验</translation>
    </message>
    <message>
        <source>%1 is constant</source>
        <translation>%1 为恒定值</translation>
    </message>
    <message>
        <source>%1 is clipped: it rests on its extreme value</source>
        <translation>%1 被削波：信号停留在极值上</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2</source>
        <translation>%1 与 %2 重复</translation>
    </message>
    <message>
        <source>only %1 values</source>
        <translation>只有 %1 个值</translation>
    </message>
    <message>
        <source>it has no channel “%1”; it has %2</source>
        <translation>没有通道“%1”；现有通道为 %2</translation>
    </message>
    <message>
        <source>it holds no samples</source>
        <translation>不含采样数据</translation>
    </message>
    <message>
        <source>it holds no time signal, only %1</source>
        <translation>不含时域信号，只有 %1</translation>
    </message>
    <message>
        <source>not read as signals: %1</source>
        <translation>未作为信号读取：%1</translation>
    </message>
    <message>
        <source>the file also holds variables that are not of CWRU record %1, and those were left out</source>
        <translation>文件还包含不属于 CWRU 记录 %1 的变量，已将其略去</translation>
    </message>
    <message>
        <source>it is a workbook; save the sheet that holds the signal as CSV</source>
        <translation>这是工作簿；请将信号所在的工作表另存为 CSV</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is damaged or not in a format that Bogiescope reads; export it as CSV, MAT, HDF5, NPY, WAV, TDMS or UFF</source>
        <translation>文件已损坏，或不是 Bogiescope 可读取的格式；请导出为 CSV、MAT、HDF5、NPY、WAV、TDMS 或 UFF</translation>
    </message>
    <message>
        <source>the rate is known to be %1 Hz, so the given %2 Hz was not used; --force-rate or an edit overrides it</source>
        <translation>已知采样率为 %1 Hz，因此未使用给定的 %2 Hz；可用 --force-rate 或手动编辑来覆盖</translation>
    </message>
    <message>
        <source>row %1 has the wrong number of cells and counts as a gap</source>
        <translation>第 %1 行的单元格数量不对，视为缺口</translation>
    </message>
    <message>
        <source>row %1 holds text, not samples; no window of a study crosses it</source>
        <translation>第 %1 行是文本而非采样数据；实验的窗口不会跨越该行</translation>
    </message>
    <message>
        <source>row %1 has only empty cells, so samples may be missing; no window of a study crosses it</source>
        <translation>第 %1 行只有空单元格，可能缺少采样点；实验的窗口不会跨越该行</translation>
    </message>
    <message>
        <source>row %1 is empty and was passed over; if a sample is missing there, write NaN</source>
        <translation>第 %1 行为空，已跳过；若该处缺少采样点，请写入 NaN</translation>
    </message>
    <message>
        <source>row %1, “%2”, could be two whole numbers or one with a decimal comma; add a header row or state the decimal mark (--decimal)</source>
        <translation>第 %1 行“%2”可能是两个整数，也可能是一个以逗号作小数点的数；请添加表头行，或指定小数分隔符（--decimal）</translation>
    </message>
    <message>
        <source>it holds no columns of numbers</source>
        <translation>不含数值列</translation>
    </message>
    <message>
        <source>it has more than %1 columns; save it with a column for each channel</source>
        <translation>超过 %1 列；请按每个通道一列保存</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the LabVIEW header has no X_Value row, which names the channels</source>
        <translation>LabVIEW 文件头缺少给出通道名称的 X_Value 行</translation>
    </message>
    <message>
        <source>it is larger than 64 MB</source>
        <translation>文件大于 64 MB</translation>
    </message>
    <message>
        <source>row %1 opens a quotation mark and never closes it</source>
        <translation>第 %1 行的引号没有闭合</translation>
    </message>
    <message>
        <source>no row has a column named “%1”</source>
        <translation>没有任何一行含有名为“%1”的列</translation>
    </message>
    <message>
        <source>the file is cut short, or the header of a function is damaged</source>
        <translation>文件被截断，或某个函数的头部已损坏</translation>
    </message>
    <message>
        <source>a spectrum or other function, not a time signal; export the time history instead</source>
        <translation>频谱或其他函数，而非时域信号；请改为导出时域波形</translation>
    </message>
    <message>
        <source>its numbers are not in IEEE form; export it as ASCII</source>
        <translation>其数值不是 IEEE 格式；请导出为 ASCII</translation>
    </message>
    <message>
        <source>the file is cut short: %1 declares %2 points and holds fewer</source>
        <translation>文件被截断：%1 声明了 %2 个点，但实际数量不足</translation>
    </message>
    <message>
        <source>WAV holds only whole sample rates; use CSV or HDF5</source>
        <translation>WAV 只支持整数采样率；请使用 CSV 或 HDF5</translation>
    </message>
    <message>
        <source>%1 differs from %2 in rate or length; export them apart</source>
        <translation>%1 与 %2 的采样率或长度不同；请分别导出</translation>
    </message>
    <message>
        <source>cannot write %1: a signal is saved as .csv, .wav or .h5</source>
        <translation>无法写入 %1：信号只能保存为 .csv、.wav 或 .h5</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>its worker process crashed or was killed, perhaps by a damaged file or for lack of memory</source>
        <translation>其工作进程崩溃或被终止，可能是文件损坏或内存不足所致</translation>
    </message>
    <message>
        <source>its worker process ended without a result</source>
        <translation>其工作进程已结束，但没有结果</translation>
    </message>
    <message>
        <source>its worker process made no progress for %1 s and was stopped</source>
        <translation>其工作进程在 %1 s 内没有进展，已被停止</translation>
    </message>
    <message>
        <source>“%1” is no part of a bearing; write NAME=NUMBER with %2</source>
        <translation>“%1”不是轴承参数；请写成 NAME=NUMBER，可用名称为 %2</translation>
    </message>
    <message>
        <source>these orders fit no bearing: BPFI must exceed BPFO, and their sum is the number of elements</source>
        <translation>这些阶次不符合任何轴承：BPFI 必须大于 BPFO，且二者之和为滚动体数</translation>
    </message>
    <message>
        <source>these orders fit no bearing: FTF would be %1</source>
        <translation>这些阶次不符合任何轴承：FTF 应为 %1</translation>
    </message>
    <message>
        <source>these orders fit no bearing: BSF is at most %1, so %2 may be twice the spin frequency</source>
        <translation>这些阶次不符合任何轴承：BSF 最大为 %1，因此 %2 可能是自转频率的两倍</translation>
    </message>
    <message>
        <source>a bearing has from 3 to 100 rolling elements</source>
        <translation>轴承的滚动体数应为 3 至 100</translation>
    </message>
    <message>
        <source>a bearing needs an element diameter, a pitch diameter and a contact angle below 80°</source>
        <translation>轴承需要滚动体直径、节圆直径和小于 80° 的接触角</translation>
    </message>
    <message>
        <source>%1 elements of %2 mm do not fit on a pitch circle of %3 mm</source>
        <translation>%1 个直径 %2 mm 的滚动体无法排布在 %3 mm 的节圆上</translation>
    </message>
    <message>
        <source>%1 rollers of %2 mm, pitch %3 mm, %4°</source>
        <translation>%1 个 %2 mm 滚子，节径 %3 mm，%4°</translation>
    </message>
    <message>
        <source>%1 balls of %2 mm, pitch %3 mm, %4°</source>
        <translation>%1 个 %2 mm 滚珠，节径 %3 mm，%4°</translation>
    </message>
    <message>
        <source>%1 (geometry derived from its orders)</source>
        <translation>%1（几何参数由阶次推算）</translation>
    </message>
    <message>
        <source>the catalogue has no bearing “%1”; choose from %2, or give orders as bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398</source>
        <translation>轴承库中没有轴承“%1”；请从 %2 中选择，或按 bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398 的形式给出阶次</translation>
    </message>
    <message>
        <source>a bearing needs a name without “=” that no built-in bearing has</source>
        <translation>轴承需要一个不含“=”且不与内置轴承重复的名称</translation>
    </message>
    <message>
        <source>shaft</source>
        <translation>转频</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>啮合</translation>
    </message>
    <message>
        <source>the fault is healthy, inner, outer, ball or cage, or several joined by +; not “%1”</source>
        <translation>故障应为 healthy、inner、outer、ball 或 cage，多个可用 + 连接；不能是“%1”</translation>
    </message>
    <message>
        <source>the speed is from 1 to 30000 rpm</source>
        <translation>转速范围为 1 至 30000 rpm</translation>
    </message>
    <message>
        <source>the rate is from 100 Hz to 1 MHz</source>
        <translation>采样率范围为 100 Hz 至 1 MHz</translation>
    </message>
    <message>
        <source>a simulation gives from 16 to 100 million samples, and lasts at most an hour</source>
        <translation>一次仿真可生成 16 个至 1 亿个采样点，时长最多一小时</translation>
    </message>
    <message>
        <source>the load is from 0 to 1000 kN</source>
        <translation>载荷范围为 0 至 1000 kN</translation>
    </message>
    <message>
        <source>the clearance is at most a twentieth of the element&apos;s diameter</source>
        <translation>游隙最大为滚动体直径的二十分之一</translation>
    </message>
    <message>
        <source>the slip is from 0 to 20%</source>
        <translation>打滑率范围为 0 至 20%</translation>
    </message>
    <message>
        <source>the roughness is from 0 to 10 µm</source>
        <translation>粗糙度范围为 0 至 10 µm</translation>
    </message>
    <message>
        <source>the SNR is from −100 to 100 dB</source>
        <translation>信噪比范围为 −100 至 100 dB</translation>
    </message>
    <message>
        <source>the material needs a positive modulus, a Poisson&apos;s ratio up to 0.5 and a groove conformity above 0.5</source>
        <translation>材料的弹性模量须为正，泊松比不超过 0.5，沟曲率半径系数大于 0.5</translation>
    </message>
    <message>
        <source>a defect needs a depth, and a width below the element&apos;s diameter of %1 mm</source>
        <translation>缺陷须有深度，且宽度小于滚动体直径 %1 mm</translation>
    </message>
    <message>
        <source>the simulation diverged: its parts are too stiff or light for the step, or the load is too high</source>
        <translation>仿真发散：零件相对于步长刚度过大或质量过小，或载荷过高</translation>
    </message>
    <message>
        <source>another program has held the project %1 for too long</source>
        <translation>另一个程序占用项目 %1 的时间过长</translation>
    </message>
    <message>
        <source>cannot write to %1: the disk is full or the folder is read-only</source>
        <translation>无法写入 %1：磁盘已满或文件夹为只读</translation>
    </message>
    <message>
        <source>%1 is a link, and a project writes only inside its own folder</source>
        <translation>%1 是链接，而项目只在自己的文件夹内写入</translation>
    </message>
    <message>
        <source>%1 is not a Bogiescope project; importing into it creates one</source>
        <translation>%1 不是 Bogiescope 项目；向其中导入即可创建项目</translation>
    </message>
    <message>
        <source>the project %1 is damaged: “%2” is not a name that it could have stored</source>
        <translation>项目 %1 已损坏：“%2”不可能是它存储的名称</translation>
    </message>
    <message>
        <source>%1 has no sample rate yet; enter it on the Recordings page</source>
        <translation>%1 还没有采样率；请在“记录”页输入</translation>
    </message>
    <message>
        <source>cannot read the stored samples of %1 (%2): %3; import the file again</source>
        <translation>无法读取 %1 已存储的采样数据（%2）：%3；请重新导入该文件</translation>
    </message>
    <message>
        <source>it has another length than the project records</source>
        <translation>其长度与项目中登记的不一致</translation>
    </message>
    <message>
        <source>Envelope spectrum</source>
        <translation>包络谱</translation>
    </message>
    <message>
        <source>%1 to %2 Hz, whitened; shaft at %3 rpm</source>
        <translation>%1 至 %2 Hz，已白化；轴转速 %3 rpm</translation>
    </message>
    <message>
        <source>Order of the shaft</source>
        <translation>轴的阶次</translation>
    </message>
    <message>
        <source>Modulation (%)</source>
        <translation>调制度 (%)</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包络</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <translation>本底噪声</translation>
    </message>
    <message>
        <source>Verdicts of the windows</source>
        <translation>各窗口的结论</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>概率 (%)</translation>
    </message>
    <message>
        <source>Likeness to the training data</source>
        <translation>与训练数据的相似度</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>频率 (Hz)</translation>
    </message>
    <message>
        <source>Relative level (dB)</source>
        <translation>相对幅值 (dB)</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>本记录</translation>
    </message>
    <message>
        <source>Nearest training recording</source>
        <translation>最接近的训练记录</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>置信度 (%)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>起点 (s)</translation>
    </message>
    <message>
        <source>A family is clear from %1 standard deviations above the noise.</source>
        <translation>谱线族高出噪声 %1 个标准差及以上即视为明显。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>谱线族</translation>
    </message>
    <message>
        <source>Expected (Hz)</source>
        <translation>预期值 (Hz)</translation>
    </message>
    <message>
        <source>Found (Hz)</source>
        <translation>实测值 (Hz)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶次</translation>
    </message>
    <message>
        <source>Deviations</source>
        <translation>标准差倍数</translation>
    </message>
    <message>
        <source>Band (Hz)</source>
        <translation>频带 (Hz)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Data and working conditions</source>
        <translation>数据与工况</translation>
    </message>
    <message>
        <source>Recordings: %1, of which simulated: %2. Working conditions: %3.</source>
        <translation>记录：%1 条，其中仿真记录 %2 条。工况：%3。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>工况</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>时长 (s)</translation>
    </message>
    <message>
        <source>The recordings by label.</source>
        <translation>按标签统计的记录。</translation>
    </message>
    <message>
        <source>Example signals</source>
        <translation>信号示例</translation>
    </message>
    <message>
        <source>%1 of the first recording of some labels.</source>
        <translation>部分标签下第一条记录的%1。</translation>
    </message>
    <message>
        <source>%1 windows of %2 s at %3 Hz, in %4 classes, train and test with the recipe “%5”; %6.</source>
        <translation>%1 个窗口（长 %2 s，采样率 %3 Hz），共 %4 个类别，按方案“%5”训练和测试；%6。</translation>
    </message>
    <message>
        <source>Outdated: the recordings or their labels have changed since this study.</source>
        <translation>已过时：此实验之后，记录或其标签已发生变化。</translation>
    </message>
    <message>
        <source>Some runs have not finished.</source>
        <translation>部分运行尚未完成。</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>at %1% for training; %2.</source>
        <translation>（训练比例 %1%）；%2。</translation>
    </message>
    <message>
        <source>Confusion matrices %1</source>
        <translation>混淆矩阵%1</translation>
    </message>
    <message>
        <source>t-SNE of the test windows&apos; features %1</source>
        <translation>测试窗口特征的 t-SNE 图%1</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>%1 of the %2 recordings with a known speed and bearing were judged by their fault frequencies, without training and without their labels.</source>
        <translation>在转速和轴承已知的 %2 条记录中，有 %1 条按故障频率作了判断，未经训练，也未使用其标签。</translation>
    </message>
    <message>
        <source>Verdicts by fault frequencies.</source>
        <translation>按故障频率得出的结论。</translation>
    </message>
    <message>
        <source>Reproducing these results</source>
        <translation>复现这些结果</translation>
    </message>
    <message>
        <source>Hash of the samples (XXH3)</source>
        <translation>采样数据的哈希值 (XXH3)</translation>
    </message>
    <message>
        <source>The inputs.</source>
        <translation>输入数据。</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>%1 报告</translation>
    </message>
    <message>
        <source>the project has no recordings; import some first</source>
        <translation>项目中没有记录；请先导入</translation>
    </message>
    <message>
        <source>a pinned figure or table is damaged; remove it on the Report page</source>
        <translation>某个已固定的图或表已损坏；请在“报告”页将其移除</translation>
    </message>
    <message>
        <source>mean of %1 segments</source>
        <translation>%1 段平均</translation>
    </message>
    <message>
        <source>the chosen frequencies lie above half the sample rate</source>
        <translation>所选频率高于采样率的一半</translation>
    </message>
    <message>
        <source>bearing %1 is not in the catalogue</source>
        <translation>轴承 %1 不在轴承库中</translation>
    </message>
    <message>
        <source>%1 to %2 Hz</source>
        <translation>%1 至 %2 Hz</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>PSD</source>
        <translation>功率谱密度</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>频带 %1</translation>
    </message>
    <message>
        <source>band %1, proposed by the kurtogram</source>
        <translation>频带 %1，由谱峭度图推荐</translation>
    </message>
    <message>
        <source>Bandwidth (Hz)</source>
        <translation>带宽 (Hz)</translation>
    </message>
    <message>
        <source>Spectral kurtosis</source>
        <translation>谱峭度</translation>
    </message>
    <message>
        <source>of its middle %1 s</source>
        <translation>取中间 %1 s</translation>
    </message>
    <message>
        <source>proposes %1, kurtosis %2</source>
        <translation>推荐 %1，峭度 %2</translation>
    </message>
    <message>
        <source>Quefrency (ms)</source>
        <translation>倒频率 (ms)</translation>
    </message>
    <message>
        <source>Cepstrum (Np)</source>
        <translation>倒频谱 (Np)</translation>
    </message>
    <message>
        <source>the region has gaps, bridged with its mean</source>
        <translation>区段内有缺口，已用均值填补</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>%1 ends at %2 s, before this region</source>
        <translation>%1 在 %2 s 处结束，早于此区段</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>%1 (file units)</source>
        <translation>%1 (文件单位)</translation>
    </message>
    <message>
        <source>%1 (dB re 1 %2)</source>
        <translation>%1 (dB re 1 %2)</translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1 至 %2 s</translation>
    </message>
    <message>
        <source>filtered %1 to %2 Hz</source>
        <translation>已滤波 %1 至 %2 Hz</translation>
    </message>
    <message>
        <source>detrended</source>
        <translation>已去趋势</translation>
    </message>
    <message>
        <source>sharpening…</source>
        <translation>正在细化…</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Simulated. The speed changes, so the lines smear; theory is for the mean speed.</source>
        <translation>仿真数据。转速在变化，因此谱线模糊；理论值按平均转速计算。</translation>
    </message>
    <message>
        <source>Simulated: the strongest envelope line within 5% of theory, for each seeded defect.</source>
        <translation>仿真值：对每个预置缺陷，取理论值 5% 范围内最强的包络谱线。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>谱线</translation>
    </message>
    <message>
        <source>Theory (Hz)</source>
        <translation>理论值 (Hz)</translation>
    </message>
    <message>
        <source>Simulated (Hz)</source>
        <translation>仿真值 (Hz)</translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation>误差 (%)</translation>
    </message>
    <message>
        <source>no clear line</source>
        <translation>无明显谱线</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>%1, raw input</source>
        <translation>%1，原始输入</translation>
    </message>
    <message>
        <source>%1, after the BiLSTM</source>
        <translation>%1，BiLSTM 之后</translation>
    </message>
    <message>
        <source>%1, after attention</source>
        <translation>%1，注意力层之后</translation>
    </message>
    <message>
        <source>Accuracy at %1%</source>
        <translation>训练比例 %1% 时的准确率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Training fraction (%)</source>
        <translation>训练比例 (%)</translation>
    </message>
    <message>
        <source>Accuracy in noise at %1%</source>
        <translation>训练比例 %1% 时噪声下的准确率</translation>
    </message>
    <message>
        <source>SNR of the test windows (dB)</source>
        <translation>测试窗口的信噪比 (dB)</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Training loss at %1%</source>
        <translation>训练比例 %1% 时的训练损失</translation>
    </message>
    <message>
        <source>Kernel size and filters</source>
        <translation>卷积核尺寸与数量</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>卷积核数量</translation>
    </message>
    <message>
        <source>Kernel size</source>
        <translation>卷积核尺寸</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Test windows</source>
        <translation>测试窗口</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>除 %1 外全部</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>测试所用 %1</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练所用</translation>
    </message>
    <message>
        <source>Windows at %1%</source>
        <translation>训练比例 %1% 时的窗口</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>the stored features of this run are damaged</source>
        <translation>此次运行存储的特征已损坏</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1，训练比例 %2%</translation>
    </message>
    <message>
        <source>t-SNE 1</source>
        <translation>t-SNE 1</translation>
    </message>
    <message>
        <source>t-SNE 2</source>
        <translation>t-SNE 2</translation>
    </message>
    <message>
        <source>%1 reads a list of values, not an image; choose a network</source>
        <translation>%1 读取的是一组数值而非图像；请选择一个网络</translation>
    </message>
    <message>
        <source>%1 has no attention layer</source>
        <translation>%1 没有注意力层</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Input value</source>
        <translation>输入值</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>相对峰值的比例</translation>
    </message>
    <message>
        <source>%1, one class</source>
        <translation>%1，仅一类</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1: accuracy (%) by training fraction; %2.</source>
        <translation>%1：各训练比例下的准确率 (%)；%2。</translation>
    </message>
    <message>
        <source>%1: accuracy (%); %2.</source>
        <translation>%1：准确率 (%)；%2。</translation>
    </message>
    <message>
        <source>Mean ± deviation of %1 runs.</source>
        <translation>%1 次运行的均值 ± 标准差。</translation>
    </message>
    <message>
        <source>tested at %1 dB</source>
        <translation>在 %1 dB 下测试</translation>
    </message>
    <message>
        <source>trained on shuffled labels</source>
        <translation>用打乱的标签训练</translation>
    </message>
    <message>
        <source>In brackets: as published in Sensors 25(10) 2967, with a random split.</source>
        <translation>括号内：Sensors 25(10) 2967 发表的结果，采用随机划分。</translation>
    </message>
    <message>
        <source>%1 at %2; %3. The interval resamples recordings, and p is a paired test over recordings against %4.</source>
        <translation>%1（%2）；%3。置信区间通过对记录重抽样得到，p 值来自以记录为单位与 %4 的配对检验。</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Training (s)</source>
        <translation>训练 (s)</translation>
    </message>
    <message>
        <source>Test (ms a window)</source>
        <translation>测试 (ms/窗口)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 at %2: accuracy (%) by %3; %4.</source>
        <translation>%1（%2）：按 %3 统计的准确率 (%)；%4。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>精确率 (%)</translation>
    </message>
    <message>
        <source>Recall (%)</source>
        <translation>召回率 (%)</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Misclassified test windows of %1: %2; %3.</source>
        <translation>%1 的误分类测试窗口：%2 个；%3。</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Windows of %1 s by class, and those that train at each fraction.</source>
        <translation>各类别的 %1 s 窗口数，以及各比例下用于训练的窗口数。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>cannot write %1: a table is saved as .csv, .xlsx, .md or .tex</source>
        <translation>无法写入 %1：表格只能保存为 .csv、.xlsx、.md 或 .tex</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>the chosen frequencies lie outside %1 to %2 Hz</source>
        <translation>所选频率不在 %1 至 %2 Hz 范围内</translation>
    </message>
    <message>
        <source>%1, %2 samples, %3 Hz</source>
        <translation>%1，%2 个采样点，%3 Hz</translation>
    </message>
    <message>
        <source>Morlet, ω₀ = %1</source>
        <translation>Morlet，ω₀ = %1</translation>
    </message>
    <message>
        <source>an order map needs at least two turns of the shaft</source>
        <translation>阶次图至少需要轴转动两转</translation>
    </message>
    <message>
        <source>%1 turns a frame</source>
        <translation>每帧 %1 转</translation>
    </message>
    <message>
        <source>a window of %1 s does not fit this recording</source>
        <translation>此记录容纳不下 %1 s 的窗口</translation>
    </message>
    <message>
        <source>128 × 128, as in a one-channel study</source>
        <translation>128 × 128，与单通道实验相同</translation>
    </message>
    <message>
        <source>orders need the shaft&apos;s speed: give the recording an rpm, or choose a tachometer channel</source>
        <translation>阶次分析需要轴的转速：请为记录填写 rpm，或选择转速计通道</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>峰值因子</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>峭度</translation>
    </message>
    <message>
        <source>Velocity 10–1000 Hz (mm/s)</source>
        <translation>振动速度 10–1000 Hz (mm/s)</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>The samples against time.</source>
        <translation>采样值随时间的变化。</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>短时频谱图</translation>
    </message>
    <message>
        <source>Short-time Fourier transform: which frequencies are present when.</source>
        <translation>短时傅里叶变换：何时出现哪些频率。</translation>
    </message>
    <message>
        <source>Scalogram</source>
        <translation>小波尺度图</translation>
    </message>
    <message>
        <source>Morlet wavelet transform: sharp in time at high frequencies, where impacts ring.</source>
        <translation>Morlet 小波变换：在冲击激起振荡的高频段，时间分辨率高。</translation>
    </message>
    <message>
        <source>Order map</source>
        <translation>阶次图</translation>
    </message>
    <message>
        <source>A spectrogram in multiples of the shaft speed, in which a run-up gives straight lines.</source>
        <translation>以转频倍数表示的时频图，升速过程在其中呈直线。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>The peak amplitude of each tone.</source>
        <translation>各频率成分的峰值幅值。</translation>
    </message>
    <message>
        <source>Welch&apos;s power spectral density, for broadband vibration. Drag the band to choose what the envelope demodulates.</source>
        <translation>Welch 功率谱密度，适用于宽带振动。拖动频带可选择包络解调的范围。</translation>
    </message>
    <message>
        <source>How often impacts repeat within a band, which names the faulty part.</source>
        <translation>频带内冲击的重复频率，据此可确定故障零件。</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>谱峭度图</translation>
    </message>
    <message>
        <source>How impulsive each band is. Its best band is the envelope&apos;s, unless you choose another.</source>
        <translation>各频带的冲击性强弱。除非另行选择，其最佳频带即用于包络解调。</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>倒频谱</translation>
    </message>
    <message>
        <source>A family of harmonics or sidebands as one peak, at the period of their spacing.</source>
        <translation>将一族谐波或边频带显示为单个峰，位于其间隔对应的周期处。</translation>
    </message>
    <message>
        <source>Order spectrum</source>
        <translation>阶次谱</translation>
    </message>
    <message>
        <source>The spectrum in multiples of the shaft speed.</source>
        <translation>以转频倍数表示的频谱。</translation>
    </message>
    <message>
        <source>What the network sees</source>
        <translation>网络输入图像</translation>
    </message>
    <message>
        <source>The image that the networks get for the first window of the region.</source>
        <translation>区段的第一个窗口输入网络时的图像。</translation>
    </message>
    <message>
        <source>there is no view “%1”; the views are %2</source>
        <translation>没有视图“%1”；可用的视图有 %2</translation>
    </message>
    <message>
        <source>a frame has from 16 to 65536 samples</source>
        <translation>帧长应为 16 至 65536 个采样点</translation>
    </message>
    <message>
        <source>the overlap is from 0 to 0.95</source>
        <translation>重叠率范围为 0 至 0.95</translation>
    </message>
    <message>
        <source>the wavelet&apos;s ω₀ is from 4 to 64</source>
        <translation>小波的 ω₀ 范围为 4 至 64</translation>
    </message>
    <message>
        <source>a view setting is out of range</source>
        <translation>某项视图设置超出范围</translation>
    </message>
    <message>
        <source>a band&apos;s lower edge must lie below its upper edge</source>
        <translation>频带下限必须低于上限</translation>
    </message>
    <message>
        <source>%1 must be a positive number without a thousands separator, not “%2”</source>
        <translation>%1 必须是不带千位分隔符的正数，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 has no channel “%2”; it has %3</source>
        <translation>%1 没有通道“%2”；现有通道为 %3</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（仿真）</translation>
    </message>
    <message>
        <source>the record of %1 is damaged: it lists no channel</source>
        <translation>%1 的条目已损坏：未列出任何通道</translation>
    </message>
    <message>
        <source>the model on fault orders needs each recording&apos;s rpm and bearing, and %1 lacks one</source>
        <translation>基于故障阶次的模型需要每条记录的 rpm 和 bearing，而 %1 缺少其中之一</translation>
    </message>
    <message>
        <source>the class “%1” is too small: none of its recordings has two windows of %2 s, one to train on and one to test; choose a shorter window or another split</source>
        <translation>类别“%1”数据太少：没有一条记录含有两个 %2 s 的窗口（一个训练，一个测试）；请选择更短的窗口或其他划分方式</translation>
    </message>
    <message>
        <source>the class “%1” is too small: it needs two windows of %2 s, one to train on and one to test; choose a shorter window</source>
        <translation>类别“%1”数据太少：需要两个 %2 s 的窗口（一个训练，一个测试）；请选择更短的窗口</translation>
    </message>
    <message>
        <source>Left out because one window cannot be split by time: %1.</source>
        <translation>因单个窗口无法按时间划分而略去：%1。</translation>
    </message>
    <message>
        <source>no recording has a column “%1”</source>
        <translation>没有记录含有列“%1”</translation>
    </message>
    <message>
        <source>holding out by “%1” needs two values or more in that column, and the chosen recordings have %2</source>
        <translation>按“%1”留出需要该列至少有两个值，而所选记录只有 %2 个</translation>
    </message>
    <message>
        <source>no recording has %1 “%2”; the values are %3</source>
        <translation>没有 %1 为“%2”的记录；现有的值为 %3</translation>
    </message>
    <message>
        <source>Recordings without a %1 are never tested; they train in every turn.</source>
        <translation>没有 %1 的记录从不用于测试；它们在每一折中都用于训练。</translation>
    </message>
    <message>
        <source>Some recordings hold the same samples; test windows that repeat training samples are left out.</source>
        <translation>部分记录含有相同的采样数据；与训练数据重复的测试窗口已略去。</translation>
    </message>
    <message>
        <source>the split leaves too few windows to train or test on (%1)</source>
        <translation>划分后可用于训练或测试的窗口太少（%1）</translation>
    </message>
    <message>
        <source>In the turn of %1, %2 is tested but missing from training; its windows count as errors.</source>
        <translation>在 %1 这一折中，%2 出现在测试集而不在训练集中；其窗口计为错误。</translation>
    </message>
    <message>
        <source>%1 is not a model file; save one from a comparison</source>
        <translation>%1 不是模型文件；请从对比结果中保存一个</translation>
    </message>
    <message>
        <source>the model file %1 is damaged or cut short</source>
        <translation>模型文件 %1 已损坏或被截断</translation>
    </message>
    <message>
        <source>%1, trained on “%2”: %3. It scored %4% on %5 held-out windows, %6.</source>
        <translation>%1，在“%2”上训练：%3。在 %5 个留出窗口上的准确率为 %4%，%6。</translation>
    </message>
    <message>
        <source>%1: only the convolutional networks on scalograms take KERNELxFILTERS, and the kernel is odd</source>
        <translation>%1：只有基于小波尺度图的卷积网络接受 KERNELxFILTERS，且卷积核尺寸须为奇数</translation>
    </message>
    <message>
        <source>there is no model “%1”; the models are %2</source>
        <translation>没有模型“%1”；可用的模型有 %2</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>电机</translation>
    </message>
    <message>
        <source>Gearbox</source>
        <translation>齿轮箱</translation>
    </message>
    <message>
        <source>Axle box</source>
        <translation>轴箱</translation>
    </message>
    <message>
        <source>Whole drivetrain, 19 classes</source>
        <translation>整个传动系统，19 类</translation>
    </message>
    <message>
        <source>Motor, vibration and current</source>
        <translation>电机，振动与电流</translation>
    </message>
    <message>
        <source>Six networks at five fractions</source>
        <translation>六个网络，五种训练比例</translation>
    </message>
    <message>
        <source>Ablation A–D</source>
        <translation>消融实验 A–D</translation>
    </message>
    <message>
        <source>Ablation A–D, %1</source>
        <translation>消融实验 A–D，%1</translation>
    </message>
    <message>
        <source>CNN-Attention-BiLSTM and its variants, by load</source>
        <translation>CNN-Attention-BiLSTM 及其变体，按载荷</translation>
    </message>
    <message>
        <source>CNN-Attention-BiLSTM, kernel size × filters</source>
        <translation>CNN-Attention-BiLSTM，卷积核尺寸 × 数量</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Early stopping after (epochs)</source>
        <translation>早停等待 (轮)</translation>
    </message>
    <message>
        <source>Shift of crops (windows)</source>
        <translation>裁剪偏移 (窗口)</translation>
    </message>
    <message>
        <source>Share of copies with noise</source>
        <translation>加噪副本比例</translation>
    </message>
    <message>
        <source>Channel gain (± dB)</source>
        <translation>通道增益 (± dB)</translation>
    </message>
    <message>
        <source>Speed change (± share)</source>
        <translation>转速变化 (± 比例)</translation>
    </message>
    <message>
        <source>the recipe is tuned or paper, not “%1”</source>
        <translation>方案应为 tuned 或 paper，而不是“%1”</translation>
    </message>
    <message>
        <source>%1 is a whole number from %2 to %3</source>
        <translation>%1 应为 %2 至 %3 的整数</translation>
    </message>
    <message>
        <source>there is no setting “%1”; the settings are %2</source>
        <translation>没有设置项“%1”；可用的设置项有 %2</translation>
    </message>
    <message>
        <source>the split is time, random, within:COLUMN, by:COLUMN, each:COLUMN or pick:COLUMN=A,B/C,D, not “%1”</source>
        <translation>划分方式应为 time、random、within:COLUMN、by:COLUMN、each:COLUMN 或 pick:COLUMN=A,B/C,D，而不是“%1”</translation>
    </message>
    <message>
        <source>split by time: training and test share recordings, but no sample</source>
        <translation>按时间划分：训练集与测试集共用记录，但不共用采样点</translation>
    </message>
    <message>
        <source>split at random: training and test are neighbouring windows of the same recordings</source>
        <translation>随机划分：训练集与测试集是同一批记录中的相邻窗口</translation>
    </message>
    <message>
        <source>split by time within each %1: training and test share recordings, but no sample</source>
        <translation>在每个 %1 内按时间划分：训练集与测试集共用记录，但不共用采样点</translation>
    </message>
    <message>
        <source>each %1 held out in turn: training and test share no recording and no %1</source>
        <translation>依次留出每个 %1：训练集与测试集不共用记录，也不共用 %1</translation>
    </message>
    <message>
        <source>trained on each %1 in turn and tested on the others: no recording is shared</source>
        <translation>依次用每个 %1 训练，用其余的测试：不共用记录</translation>
    </message>
    <message>
        <source>trained on %1 %2 and tested on %3: no recording is shared</source>
        <translation>用 %1 %2 训练，用 %3 测试：不共用记录</translation>
    </message>
    <message>
        <source>choose at least one model and one training fraction</source>
        <translation>请至少选择一个模型和一个训练比例</translation>
    </message>
    <message>
        <source>a training fraction lies above 0 and below 1, and may be 1 when whole recordings are held out; not %1</source>
        <translation>训练比例须大于 0 且小于 1，留出整条记录时可以为 1；不能是 %1</translation>
    </message>
    <message>
        <source>the number of seeds is from 1 to 100</source>
        <translation>随机种子数的范围为 1 至 100</translation>
    </message>
    <message>
        <source>a window lasts more than 0 and at most 60 s</source>
        <translation>窗口长度须大于 0 且不超过 60 s</translation>
    </message>
    <message>
        <source>pick at least one %1 for training and one for testing</source>
        <translation>请为训练和测试各选至少一个 %1</translation>
    </message>
    <message>
        <source>%1 cannot be picked for both training and testing</source>
        <translation>%1 不能同时用于训练和测试</translation>
    </message>
    <message>
        <source>early stopping needs two training windows a recording or more; raise the fraction</source>
        <translation>早停要求每条记录至少有两个训练窗口；请提高训练比例</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>the stored study is damaged</source>
        <translation>存储的实验已损坏</translation>
    </message>
    <message>
        <source>fine-tuning trains only the saved model</source>
        <translation>微调只训练已保存的模型</translation>
    </message>
    <message>
        <source>no recording meets all the filters</source>
        <translation>没有记录满足全部筛选条件</translation>
    </message>
    <message>
        <source>no chosen recording has a value in the column “%1”; fill it in, or import with a manifest</source>
        <translation>所选记录在列“%1”中均没有值；请填写该列，或通过清单导入</translation>
    </message>
    <message>
        <source>Left out for lack of a %1: %2.</source>
        <translation>因缺少 %1 而略去：%2。</translation>
    </message>
    <message>
        <source>These have no channel %1, so their main channel stands in: %2.</source>
        <translation>以下记录没有通道 %1，改用其主通道：%2。</translation>
    </message>
    <message>
        <source>the model needs %1 Hz or more, and %2 has %3 Hz, which lacks the upper frequencies</source>
        <translation>模型至少需要 %1 Hz，而 %2 为 %3 Hz，缺少高频成分</translation>
    </message>
    <message>
        <source>a study holds at most %1 windows; choose longer windows or fewer recordings</source>
        <translation>一项实验最多包含 %1 个窗口；请选择更长的窗口或更少的记录</translation>
    </message>
    <message>
        <source>the recordings have no channel in common; fill in each one&apos;s “channel” column, or give their channels the same roles</source>
        <translation>这些记录没有共同的通道；请填写各记录的“channel”列，或为其通道指定相同的角色</translation>
    </message>
    <message>
        <source>The rates range from %1 to %2 Hz, so all are resampled to %1 Hz.</source>
        <translation>采样率从 %1 到 %2 Hz 不等，因此全部重采样至 %1 Hz。</translation>
    </message>
    <message>
        <source>a window of %1 s holds %2 samples at %3 Hz, and it needs from 32 to 4 million</source>
        <translation>%1 s 的窗口在 %3 Hz 下含 %2 个采样点，而所需点数为 32 个至 400 万个</translation>
    </message>
    <message>
        <source>a comparison needs two classes or more, and all chosen recordings are “%1”</source>
        <translation>对比至少需要两个类别，而所选记录均为“%1”</translation>
    </message>
    <message>
        <source>Windows left out because they touch a gap: %1.</source>
        <translation>因涉及缺口而略去的窗口：%1。</translation>
    </message>
    <message>
        <source>Too short for one window: %1.</source>
        <translation>长度不足一个窗口：%1。</translation>
    </message>
    <message>
        <source>the model needs %1 s without a gap</source>
        <translation>模型需要 %1 s 无缺口的数据</translation>
    </message>
    <message>
        <source>%1 has changed since this study was planned</source>
        <translation>%1 在规划此实验之后已发生变化</translation>
    </message>
    <message>
        <source>the model reads the channels %1; choose as many</source>
        <translation>模型读取的通道为 %1；请选择相同数量的通道</translation>
    </message>
    <message>
        <source>it needs about %1 GB of memory and %2 GB is free; choose a smaller batch</source>
        <translation>约需 %1 GB 内存，而可用内存为 %2 GB；请减小批大小</translation>
    </message>
    <message>
        <source>%1; about %2 left</source>
        <translation>%1；约剩 %2</translation>
    </message>
    <message>
        <source>A bearing is judged by its vibration, and this is a current.</source>
        <translation>轴承须依据振动来判断，而这是电流信号。</translation>
    </message>
    <message>
        <source>the speed is unknown; give the rpm, or choose a trained model</source>
        <translation>转速未知；请给出 rpm，或选择已训练的模型</translation>
    </message>
    <message>
        <source>Its distance from the training recordings of “%1” is %2 times what that class allows.</source>
        <translation>它与“%1”训练记录的距离是该类别允许值的 %2 倍。</translation>
    </message>
    <message>
        <source>The recording is unlike those that %1 was trained on, so its guess of “%2” does not count. It may be another machine, fault or working condition, or noise.</source>
        <translation>此记录与 %1 的训练记录不相似，因此其推测“%2”不予采信。它可能来自其他机器、故障或工况，也可能是噪声。</translation>
    </message>
    <message>
        <source>%1 does not settle on a class: the likeliest, “%2”, has %3%. The timeline shows whether the state changes.</source>
        <translation>%1 无法确定类别：可能性最大的“%2”概率为 %3%。时间线可显示状态是否发生变化。</translation>
    </message>
    <message>
        <source>%1 names “%2”, with a mean probability of %3% over %4 windows, and the recording is like its training recordings of that class.</source>
        <translation>%1 判定为“%2”，%4 个窗口的平均概率为 %3%，且此记录与该类别的训练记录相似。</translation>
    </message>
    <message>
        <source>The model was trained on simulated data.</source>
        <translation>该模型是用仿真数据训练的。</translation>
    </message>
    <message>
        <source>the stated rate of %1 Hz replaces the file&apos;s own %2 Hz</source>
        <translation>指定的采样率 %1 Hz 取代了文件自带的 %2 Hz</translation>
    </message>
    <message>
        <source>it holds the same samples as %1, which is described differently</source>
        <translation>其采样数据与 %1 相同，但描述不同</translation>
    </message>
    <message>
        <source>the project also keeps other samples from an earlier import of this file</source>
        <translation>项目中还保留着先前导入此文件时的其他采样数据</translation>
    </message>
    <message>
        <source>its path does not fit the pattern %1</source>
        <translation>其路径不符合模式 %1</translation>
    </message>
    <message>
        <source>%1 holds more than %2 recordings; import it in parts</source>
        <translation>%1 包含的记录超过 %2 条；请分批导入</translation>
    </message>
    <message>
        <source>two columns are named “%1”</source>
        <translation>有两列都名为“%1”</translation>
    </message>
    <message>
        <source>it lists no recordings</source>
        <translation>未列出任何记录</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>the row has no path</source>
        <translation>该行没有 path</translation>
    </message>
    <message>
        <source>%1: the point in the %2 “%3” could mark decimals or thousands; write it without one</source>
        <translation>%1：%2“%3”中的点可能是小数点，也可能是千位分隔符；请改用不带点的写法</translation>
    </message>
    <message>
        <source>%1 has more cells than the header</source>
        <translation>%1 的单元格多于表头</translation>
    </message>
    <message>
        <source>the folder holds no recordings</source>
        <translation>文件夹中没有记录</translation>
    </message>
    <message>
        <source>its start and end leave nothing of its %1 s</source>
        <translation>按其起止时间截取后，%1 s 的数据没有任何剩余</translation>
    </message>
    <message>
        <source>the file states no sample rate; give it with --rate, or in a manifest&apos;s rate column</source>
        <translation>文件未注明采样率；请用 --rate 指定，或填入清单的 rate 列</translation>
    </message>
    <message>
        <source>%1 held out</source>
        <translation>留出 %1</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>用 %1 训练</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，随机种子 %2</translation>
    </message>
    <message>
        <source>a sweep holds at most 10000 recordings</source>
        <translation>一次参数扫描最多包含 10000 条记录</translation>
    </message>
    <message>
        <source>Random machines</source>
        <translation>随机机器</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Pin to the report</source>
        <translation>固定到报告</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Remove recordings</source>
        <translation>移除记录</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>正在保存项目</translation>
    </message>
    <message>
        <source>This run has not finished yet.</source>
        <translation>此次运行尚未完成。</translation>
    </message>
    <message>
        <source>Confusion and t-SNE</source>
        <translation>混淆矩阵与 t-SNE</translation>
    </message>
    <message>
        <source>All t-SNE</source>
        <translation>全部 t-SNE</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>分项统计</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Tick “Also test from −10 to 10 dB” and start the study again.</source>
        <translation>请勾选“同时在 −10 至 10 dB 下测试”并重新开始实验。</translation>
    </message>
    <message>
        <source>Each point is a test window. Click one to open it in Explore.</source>
        <translation>每个点是一个测试窗口。单击可在“浏览”页中打开。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export as one figure…</source>
        <translation>导出为一张图…</translation>
    </message>
    <message>
        <source>First test window of %1</source>
        <translation>%1 的第一个测试窗口</translation>
    </message>
    <message>
        <source>%1 · %2 models · %3 · %4 runs</source>
        <translation>%1 · %2 个模型 · %3 · %4 次运行</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>The study cannot start as it is.</source>
        <translation>实验无法按当前设置开始。</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>all finished already</source>
        <translation>均已完成</translation>
    </message>
    <message>
        <source>%1 windows in %2 classes; %3 runs, %4.</source>
        <translation>%1 个窗口，%2 个类别；%3 次运行，%4。</translation>
    </message>
    <message>
        <source>A study that cannot be read</source>
        <translation>无法读取的实验</translation>
    </message>
    <message>
        <source>Export the tables and figures into</source>
        <translation>将图表导出到</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Study file (*.json)</source>
        <translation>实验文件 (*.json)</translation>
    </message>
    <message>
        <source>Load a study</source>
        <translation>加载实验</translation>
    </message>
    <message>
        <source>Adapts a saved model to this machine, from a few labelled seconds.</source>
        <translation>用几秒带标签的数据，使已保存的模型适应这台机器。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The papers&apos; studies, as far as these recordings can serve them.</source>
        <translation>论文中的实验，限于这些记录所能支持的部分。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>The working conditions that take part.</source>
        <translation>参与实验的工况。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Each is one plane of the networks&apos; input.</source>
        <translation>每个通道是网络输入的一个平面。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The column whose values the models must tell apart.</source>
        <translation>模型需要区分其取值的列。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Recordings are cut into windows of this length, which do not overlap.</source>
        <translation>记录被切分为此长度的窗口，互不重叠。</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>At random, as the papers</source>
        <translation>随机（同论文）</translation>
    </message>
    <message>
        <source>By time, within each</source>
        <translation>各组内按时间</translation>
    </message>
    <message>
        <source>Hold out each in turn</source>
        <translation>依次留出每组</translation>
    </message>
    <message>
        <source>Train on each in turn</source>
        <translation>依次用每组训练</translation>
    </message>
    <message>
        <source>Pick by hand</source>
        <translation>手动选择</translation>
    </message>
    <message>
        <source>Also test from −10 to 10 dB</source>
        <translation>同时在 −10 至 10 dB 下测试</translation>
    </message>
    <message>
        <source>Check with a stricter split</source>
        <translation>用更严格的划分检验</translation>
    </message>
    <message>
        <source>Where the data allows, the fast models also run with whole conditions, specimens or rigs held out.</source>
        <translation>在数据允许时，快速模型还会在留出整个工况、试件或试验台的条件下运行。</translation>
    </message>
    <message>
        <source>Training and test</source>
        <translation>训练与测试</translation>
    </message>
    <message>
        <source>Fractions (%)</source>
        <translation>比例 (%)</translation>
    </message>
    <message>
        <source>The shares of the windows to train on, with spaces between.</source>
        <translation>用于训练的窗口比例，以空格分隔。</translation>
    </message>
    <message>
        <source>No sample is ever in both a training and a test window. Holding recordings out shows what a model is worth on a machine that it has not seen.</source>
        <translation>任何采样点都不会同时出现在训练窗口和测试窗口中。留出整条记录可以反映模型在未见过的机器上的表现。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Runs with different seeds, reported as mean ± deviation.</source>
        <translation>用不同的随机种子运行，结果以均值 ± 标准差给出。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Tuned gives every network the same care. Paper is Adam at 0.0001 with batches of 128.</source>
        <translation>tuned 对每个网络作同等的调优。paper 使用 Adam，学习率 0.0001，批大小 128。</translation>
    </message>
    <message>
        <source>Test noise</source>
        <translation>测试噪声</translation>
    </message>
    <message>
        <source>White noise at this SNR on the test windows only.</source>
        <translation>仅向测试窗口添加此信噪比的白噪声。</translation>
    </message>
    <message>
        <source>The default study</source>
        <translation>默认实验</translation>
    </message>
    <message>
        <source>Fine-tune a saved model…</source>
        <translation>微调已保存的模型…</translation>
    </message>
    <message>
        <source>Fine-tuning %1  ✕</source>
        <translation>微调 %1  ✕</translation>
    </message>
    <message>
        <source>Only %1  ✕</source>
        <translation>仅 %1  ✕</translation>
    </message>
    <message>
        <source>each one&apos;s main channel</source>
        <translation>各自的主通道</translation>
    </message>
    <message>
        <source>write the fractions as percentages, such as 5 10 30</source>
        <translation>请以百分数填写比例，如 5 10 30</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>For the networks. An empty field keeps the recipe&apos;s own value.</source>
        <translation>用于各网络。留空则沿用方案自身的值。</translation>
    </message>
    <message>
        <source>Show the paper&apos;s figures</source>
        <translation>显示论文中的数值</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选记录</translation>
    </message>
    <message>
        <source>All listed</source>
        <translation>全部列出项</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Diagnose files</source>
        <translation>诊断文件</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Diagnose a folder</source>
        <translation>诊断文件夹</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Select a recording on the left, or choose files or a folder.</source>
        <translation>请在左侧选择一条记录，或选择文件或文件夹。</translation>
    </message>
    <message>
        <source>Click Selected to diagnose these %1 recordings.</source>
        <translation>单击“所选记录”以诊断这 %1 条记录。</translation>
    </message>
    <message>
        <source>Choose the files or the folder again to diagnose them with these settings.</source>
        <translation>请重新选择文件或文件夹，以按这些设置进行诊断。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>there is no recording to diagnose</source>
        <translation>没有可诊断的记录</translation>
    </message>
    <message>
        <source>%1 (confidence %2%)</source>
        <translation>%1（置信度 %2%）</translation>
    </message>
    <message>
        <source>Trained model (*.bogiemodel)</source>
        <translation>已训练的模型 (*.bogiemodel)</translation>
    </message>
    <message>
        <source>Fault frequencies</source>
        <translation>故障频率</translation>
    </message>
    <message>
        <source>A trained model</source>
        <translation>已训练的模型</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>as recorded</source>
        <translation>按记录</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>判断依据</translation>
    </message>
    <message>
        <source>Fault frequencies need no training data, only the speed and the bearing. A model knows the machine that it was trained on; save one on the Compare page.</source>
        <translation>故障频率不需要训练数据，只需要转速和轴承。模型只熟悉训练它所用的机器；可在“对比”页保存模型。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Gear teeth</source>
        <translation>齿数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>choose a model file; the Compare page saves one from any result</source>
        <translation>请选择模型文件；可在“对比”页从任一结果保存模型</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Zoom to the region</source>
        <translation>缩放到区段</translation>
    </message>
    <message>
        <source>Clear the region and cursors</source>
        <translation>清除区段和光标</translation>
    </message>
    <message>
        <source>Drag pans</source>
        <translation>拖动平移</translation>
    </message>
    <message>
        <source>Drag zooms</source>
        <translation>拖动缩放</translation>
    </message>
    <message>
        <source>Drag selects</source>
        <translation>拖动选择</translation>
    </message>
    <message>
        <source>Ctrl or the right button always zooms to a box, and Shift always selects a region or band. The wheel zooms, and a double click fits.</source>
        <translation>按住 Ctrl 或右键拖动始终为框选缩放，按住 Shift 始终为选择区段或频带。滚轮可缩放，双击显示全部。</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>谐波</translation>
    </message>
    <message>
        <source>Sidebands</source>
        <translation>边频带</translation>
    </message>
    <message>
        <source>A click places the cursor on the nearest peak. For sidebands, click the carrier and then its neighbour.</source>
        <translation>单击可将光标置于最近的峰上。对于边频带，先单击载波，再单击其相邻的峰。</translation>
    </message>
    <message>
        <source>How several recordings are shown. Ctrl+click in the list to add one.</source>
        <translation>多条记录的显示方式。在列表中按住 Ctrl 单击可添加记录。</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Export region…</source>
        <translation>导出区段…</translation>
    </message>
    <message>
        <source>Choose a recording on the left, or drop files on the window.</source>
        <translation>请在左侧选择一条记录，或将文件拖放到窗口中。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Region: %1 to %2 s. Esc clears it.</source>
        <translation>区段：%1 至 %2 s。按 Esc 清除。</translation>
    </message>
    <message>
        <source>Leave empty to remove the note</source>
        <translation>留空则删除备注</translation>
    </message>
    <message>
        <source>Note on the region</source>
        <translation>区段备注</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>WAV sound (*.wav)</source>
        <translation>WAV 音频 (*.wav)</translation>
    </message>
    <message>
        <source>HDF5 file (*.h5)</source>
        <translation>HDF5 文件 (*.h5)</translation>
    </message>
    <message>
        <source>Export region</source>
        <translation>导出区段</translation>
    </message>
    <message>
        <source>The first listed recording of each class and condition. Click one to open it.</source>
        <translation>各类别和工况下列出的第一条记录。单击即可打开。</translation>
    </message>
    <message>
        <source>%1
(simulated)</source>
        <translation>%1
（仿真）</translation>
    </message>
    <message>
        <source>%1, spaced %2</source>
        <translation>%1，间隔 %2</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>平顶窗</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>矩形窗</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>open</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A zero-phase band-pass for all views. The stored data does not change.</source>
        <translation>作用于所有视图的零相位带通滤波。存储的数据不会改变。</translation>
    </message>
    <message>
        <source>Remove offset and trend</source>
        <translation>去除偏置和趋势</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The frequencies that spectra and maps show.</source>
        <translation>频谱和时频图显示的频率范围。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>窗函数</translation>
    </message>
    <message>
        <source>Logarithmic frequency</source>
        <translation>对数频率轴</translation>
    </message>
    <message>
        <source>For the spectra and the spectrogram.</source>
        <translation>用于频谱和短时频谱图。</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>分段长度</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>Shorter segments average more and resolve less.</source>
        <translation>分段越短，平均次数越多，分辨率越低。</translation>
    </message>
    <message>
        <source>The band to demodulate. You can also drag it on the spectrum, the PSD or the kurtogram.</source>
        <translation>要解调的频带。也可以在频谱、功率谱密度或谱峭度图上拖动选择。</translation>
    </message>
    <message>
        <source>Decibels</source>
        <translation>分贝</translation>
    </message>
    <message>
        <source>Mark fault frequencies</source>
        <translation>标记故障频率</translation>
    </message>
    <message>
        <source>From the recording&apos;s rpm, bearing and teeth columns.</source>
        <translation>依据记录的 rpm、bearing 和 teeth 列。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>时频图</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧长</translation>
    </message>
    <message>
        <source>Of the spectrogram. Longer is finer in frequency and coarser in time.</source>
        <translation>短时频谱图的帧长。越长则频率分辨率越高，时间分辨率越低。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠率</translation>
    </message>
    <message>
        <source>The least share by which the spectrogram&apos;s frames overlap.</source>
        <translation>短时频谱图各帧之间的最小重叠比例。</translation>
    </message>
    <message>
        <source>Morlet ω₀</source>
        <translation>Morlet ω₀</translation>
    </message>
    <message>
        <source>Higher is finer in frequency and coarser in time.</source>
        <translation>越大则频率分辨率越高，时间分辨率越低。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>How far below the peak the colours reach.</source>
        <translation>色标覆盖到峰值以下多大的范围。</translation>
    </message>
    <message>
        <source>Linear amplitude</source>
        <translation>线性幅值</translation>
    </message>
    <message>
        <source>Linear scalogram axis</source>
        <translation>尺度图使用线性轴</translation>
    </message>
    <message>
        <source>Cone of influence</source>
        <translation>影响锥</translation>
    </message>
    <message>
        <source>Outside the dashed lines, the wavelet reaches past the ends of the recording.</source>
        <translation>在虚线之外，小波超出了记录的两端。</translation>
    </message>
    <message>
        <source>The window of “What the network sees”.</source>
        <translation>“网络输入图像”所用的窗口。</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>阶次</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>脉冲数</translation>
    </message>
    <message>
        <source>a turn</source>
        <translation>每转</translation>
    </message>
    <message>
        <source>Of the tachometer.</source>
        <translation>转速计的脉冲数。</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The highest order shown.</source>
        <translation>显示的最高阶次。</translation>
    </message>
    <message>
        <source>The recording&apos;s rpm</source>
        <translation>记录的 rpm</translation>
    </message>
    <message>
        <source>to suit</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>With titles</source>
        <translation>含标题</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Of PNG and TIFF. PDF and SVG keep text and lines as they are.</source>
        <translation>用于 PNG 和 TIFF。PDF 和 SVG 会原样保留文字和线条。</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>TIFF image (*.tiff)</source>
        <translation>TIFF 图像 (*.tiff)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>The data as a CSV table (*.csv)</source>
        <translation>CSV 数据表 (*.csv)</translation>
    </message>
    <message>
        <source>an image holds at most 250 million pixels; lower the resolution or the size</source>
        <translation>图像最多包含 2.5 亿像素；请降低分辨率或减小尺寸</translation>
    </message>
    <message>
        <source>cannot write %1: a figure is saved as .png, .tiff, .pdf or .svg, and its data as .csv</source>
        <translation>无法写入 %1：图只能保存为 .png、.tiff、.pdf 或 .svg，其数据可保存为 .csv</translation>
    </message>
    <message>
        <source>“%1” is not a positive number</source>
        <translation>“%1”不是正数</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Studies match channels across recordings by role.</source>
        <translation>实验按角色匹配不同记录的通道。</translation>
    </message>
    <message>
        <source>The file&apos;s value for one unit: 0.1 for a sensor of 100 mV/g recorded in volts. The stored data does not change.</source>
        <translation>一个单位在文件中对应的数值：100 mV/g 的传感器以伏特记录时为 0.1。存储的数据不会改变。</translation>
    </message>
    <message>
        <source>gaps: %1</source>
        <translation>缺口：%1</translation>
    </message>
    <message>
        <source>Edit channel</source>
        <translation>编辑通道</translation>
    </message>
    <message>
        <source>each channel of %1 needs a role of its own</source>
        <translation>%1 的每个通道都需要各不相同的角色</translation>
    </message>
    <message>
        <source>Files to import: %1. Click one to see what it holds.</source>
        <translation>待导入的文件：%1 个。单击可查看其内容。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>first values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>ask if missing</source>
        <translation>缺失时询问</translation>
    </message>
    <message>
        <source>As each file shows</source>
        <translation>按各文件识别</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>For example {label}_{rpm}.mat, or {label}/* to label by folder</source>
        <translation>例如 {label}_{rpm}.mat，或用 {label}/* 按文件夹设置标签</translation>
    </message>
    <message>
        <source>All, or names and roles with commas between</source>
        <translation>全部，或以英文逗号分隔的名称和角色</translation>
    </message>
    <message>
        <source>Columns from the path</source>
        <translation>从路径提取列</translation>
    </message>
    <message>
        <source>Each {name} becomes a column, and * matches anything within a name.</source>
        <translation>每个 {name} 成为一列，* 匹配名称中的任意内容。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>Only for files that state none.</source>
        <translation>仅用于未注明采样率的文件。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数分隔符</translation>
    </message>
    <message>
        <source>Only needed for a text file that could be read either way.</source>
        <translation>仅当文本文件有两种读法时才需要。</translation>
    </message>
    <message>
        <source>Load recipe…</source>
        <translation>加载方案…</translation>
    </message>
    <message>
        <source>Save recipe…</source>
        <translation>保存方案…</translation>
    </message>
    <message>
        <source>Listing the files…</source>
        <translation>正在列出文件…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This file cannot be imported: %1.</source>
        <translation>无法导入此文件：%1。</translation>
    </message>
    <message>
        <source>Import recipe (*.json)</source>
        <translation>导入方案 (*.json)</translation>
    </message>
    <message>
        <source>Load recipe</source>
        <translation>加载方案</translation>
    </message>
    <message>
        <source>These files state no sample rate: %1. If their rates differ, cancel and enter them in the table.</source>
        <translation>以下文件未注明采样率：%1。若它们的采样率不同，请取消并在表格中输入。</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>设置采样率</translation>
    </message>
    <message>
        <source>%1 imported; these %2 could not be read:</source>
        <translation>已导入 %1 个；以下 %2 个无法读取：</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Not imported: %1</source>
        <translation>未导入：%1</translation>
    </message>
    <message>
        <source>Search recordings</source>
        <translation>搜索记录</translation>
    </message>
    <message>
        <source>All components</source>
        <translation>全部部件</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>全部标签</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>全部工况</translation>
    </message>
    <message>
        <source>needs a sample rate</source>
        <translation>需要采样率</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>length (s)</source>
        <translation>时长 (s)</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Set a column…</source>
        <translation>设置列…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export manifest…</source>
        <translation>导出清单…</translation>
    </message>
    <message>
        <source>Columns and channels</source>
        <translation>列与通道</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Drop files, folders or a manifest on the window.</source>
        <translation>将文件、文件夹或清单拖放到窗口中。</translation>
    </message>
    <message>
        <source>Recordings: %1. Type in a cell to change it in all selected rows.</source>
        <translation>记录：%1 条。在单元格中输入，即可更改所有选中行的该项。</translation>
    </message>
    <message>
        <source>a column needs a name, other than “path”</source>
        <translation>列需要一个名称，且不能是“path”</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Type a new name to add a column.</source>
        <translation>输入新名称即可添加一列。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Set a column of %1 recordings</source>
        <translation>为 %1 条记录设置列</translation>
    </message>
    <message>
        <source>Export manifest</source>
        <translation>导出清单</translation>
    </message>
    <message>
        <source>Of whole, unfiltered channels. Velocity needs a unit of acceleration.</source>
        <translation>基于完整且未滤波的通道。计算振动速度要求通道具有加速度单位。</translation>
    </message>
    <message>
        <source>Working out the velocities…</source>
        <translation>正在计算振动速度…</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>cannot write %1: a report is saved as .pdf or .html</source>
        <translation>无法写入 %1：报告只能保存为 .pdf 或 .html</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>Pinned figures and tables</source>
        <translation>已固定的图表</translation>
    </message>
    <message>
        <source>Combine as lettered panels</source>
        <translation>合并为带字母编号的子图</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>生成报告…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export all figures…</source>
        <translation>导出所有图…</translation>
    </message>
    <message>
        <source>The report will cover the whole project.</source>
        <translation>报告将涵盖整个项目。</translation>
    </message>
    <message>
        <source>The report will hold these, and how to reproduce them.</source>
        <translation>报告将包含这些内容及其复现方法。</translation>
    </message>
    <message>
        <source>Nothing is pinned, so “Write the report” gives a complete one: data, comparisons and diagnoses.
To choose yourself, use “Export…” on any figure or table and pin it.</source>
        <translation>尚未固定任何内容，因此“生成报告”将给出完整的报告：数据、对比和诊断结果。
如需自行选择，请在任一图或表上使用“导出…”并将其固定。</translation>
    </message>
    <message>
        <source>Edit a caption</source>
        <translation>编辑题注</translation>
    </message>
    <message>
        <source>Reorder the report</source>
        <translation>调整报告顺序</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>从报告中移除</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import files or a manifest…</source>
        <translation>导入文件或清单(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>About Bogiescope</source>
        <translation>关于 Bogiescope</translation>
    </message>
    <message>
        <source>Bogiescope %1
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Bogiescope %1
自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>有任务正在运行</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>为新项目的文件夹命名</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>%1 is not a Bogiescope project; use Import to bring in its recordings</source>
        <translation>%1 不是 Bogiescope 项目；请使用“导入”来导入其中的记录</translation>
    </message>
    <message>
        <source>Recordings and manifests (%1);;All files (*)</source>
        <translation>记录和清单 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Simulating the demo bogie</source>
        <translation>正在仿真演示转向架</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>that recording is no longer in the project</source>
        <translation>该记录已不在项目中</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Diagnose faults in motors, gearboxes and axle boxes from bench recordings.</source>
        <translation>根据台架试验记录诊断电机、齿轮箱和轴箱的故障。</translation>
    </message>
    <message>
        <source>Open the demo bogie</source>
        <translation>打开演示转向架</translation>
    </message>
    <message>
        <source>Simulated: 19 states in nine working conditions.</source>
        <translation>仿真数据：九种工况下的 19 种状态。</translation>
    </message>
    <message>
        <source>Import recordings…</source>
        <translation>导入记录…</translation>
    </message>
    <message>
        <source>Or drop files, a folder or a manifest on this window.</source>
        <translation>或将文件、文件夹或清单拖放到此窗口中。</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>An empty project in a folder of your choice.</source>
        <translation>在您选择的文件夹中创建空项目。</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>With its recordings, studies and results.</source>
        <translation>包括其记录、实验和结果。</translation>
    </message>
    <message>
        <source>%1: write numbers with spaces between</source>
        <translation>%1：请填写以空格分隔的数字</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>参数扫描…</translation>
    </message>
    <message>
        <source>Nothing to show for these parameters.</source>
        <translation>这些参数下没有可显示的内容。</translation>
    </message>
    <message>
        <source>%1: %2. Contact stiffness %3 N/m^%4.</source>
        <translation>%1：%2。接触刚度 %3 N/m^%4。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Widths (mm)</source>
        <translation>宽度 (mm)</translation>
    </message>
    <message>
        <source>Speeds (rpm)</source>
        <translation>转速 (rpm)</translation>
    </message>
    <message>
        <source>Loads (N)</source>
        <translation>载荷 (N)</translation>
    </message>
    <message>
        <source>Each combination becomes a labelled recording, marked as simulated. The other parameters stay as on the page.</source>
        <translation>每种组合生成一条带标签的记录，并标记为仿真。其他参数与页面上的设置相同。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Inner race</source>
        <translation>内圈</translation>
    </message>
    <message>
        <source>Outer race</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>Rolling element</source>
        <translation>滚动体</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>保持架</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>游隙</translation>
    </message>
    <message>
        <source>Radial. A negative clearance is a preload.</source>
        <translation>径向游隙。负游隙即预紧。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>RMS, of the tracks. It gives a healthy bearing its broadband vibration.</source>
        <translation>滚道粗糙度的均方根值。正常轴承的宽带振动由此产生。</translation>
    </message>
    <message>
        <source>Modulus</source>
        <translation>弹性模量</translation>
    </message>
    <message>
        <source>Young&apos;s modulus of the rings and elements.</source>
        <translation>套圈和滚动体的杨氏模量。</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Along the track.</source>
        <translation>沿滚道方向。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>An element sinks no deeper than the width lets it.</source>
        <translation>滚动体的下沉深度受缺陷宽度限制。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>From the direction of the load, at the start.</source>
        <translation>起始时刻的位置，从载荷方向算起。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运行工况</translation>
    </message>
    <message>
        <source>Ramp to</source>
        <translation>渐变至</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>恒速</translation>
    </message>
    <message>
        <source>Radial load</source>
        <translation>径向载荷</translation>
    </message>
    <message>
        <source>Cage slip</source>
        <translation>保持架打滑</translation>
    </message>
    <message>
        <source>How far the cage lags, on average. It wanders by half as much.</source>
        <translation>保持架的平均滞后程度。其波动幅度为此值的一半。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Noise (SNR)</source>
        <translation>噪声 (SNR)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Its geometry</source>
        <translation>几何参数</translation>
    </message>
    <message>
        <source>Elements in a row</source>
        <translation>每列滚动体数</translation>
    </message>
    <message>
        <source>Element diameter</source>
        <translation>滚动体直径</translation>
    </message>
    <message>
        <source>Pitch diameter</source>
        <translation>节圆直径</translation>
    </message>
    <message>
        <source>Contact angle</source>
        <translation>接触角</translation>
    </message>
    <message>
        <source>Roller length, unless balls</source>
        <translation>滚子长度（球轴承不填）</translation>
    </message>
    <message>
        <source>Or its orders, from which a geometry is derived</source>
        <translation>或给出阶次，据此推算几何参数</translation>
    </message>
    <message>
        <source>Add a bearing</source>
        <translation>添加轴承</translation>
    </message>
    <message>
        <source>What trains the networks; auto takes a GPU if there is one.</source>
        <translation>用于训练网络的设备；auto 在有 GPU 时使用 GPU。</translation>
    </message>
    <message>
        <source>This machine, or a Slurm cluster that shares the project&apos;s folder.</source>
        <translation>本机，或共享项目文件夹的 Slurm 集群。</translation>
    </message>
    <message>
        <source>Slurm: the partition.</source>
        <translation>Slurm：分区。</translation>
    </message>
    <message>
        <source>Slurm: the account.</source>
        <translation>Slurm：账户。</translation>
    </message>
    <message>
        <source>Slurm: the GPUs of a task, as 1 or a100:1.</source>
        <translation>Slurm：每个任务的 GPU，如 1 或 a100:1。</translation>
    </message>
    <message>
        <source>Slurm: the memory of a task, as 8G; by default an estimate.</source>
        <translation>Slurm：每个任务的内存，如 8G；默认为估计值。</translation>
    </message>
    <message>
        <source>Slurm: the time limit of a task, as 1:30:00.</source>
        <translation>Slurm：每个任务的时限，如 1:30:00。</translation>
    </message>
    <message>
        <source>Slurm: the most tasks in the array; by default the cluster&apos;s limit.</source>
        <translation>Slurm：作业数组的最大任务数；默认为集群的上限。</translation>
    </message>
    <message>
        <source>Slurm: submits and ends. The same command without it watches the job.</source>
        <translation>Slurm：提交后退出。去掉此选项再运行同一命令即可跟踪作业。</translation>
    </message>
    <message>
        <source>Slurm&apos;s options need --executor slurm</source>
        <translation>Slurm 的选项需要 --executor slurm</translation>
    </message>
    <message>
        <source>--detach leaves before there is anything to save or export</source>
        <translation>使用 --detach 时，程序会在有内容可保存或导出之前退出</translation>
    </message>
    <message>
        <source>Slurm has it as the job %1.</source>
        <translation>已作为作业 %1 提交给 Slurm。</translation>
    </message>
    <message>
        <source>it has a line longer than 1 MB; save it with a column for each channel</source>
        <translation>文件中有一行超过 1 MB；请按每个通道一列保存</translation>
    </message>
    <message>
        <source>this machine is not a Slurm client</source>
        <translation>本机不是 Slurm 客户端</translation>
    </message>
    <message>
        <source>%1 has not answered for a minute</source>
        <translation>%1 已一分钟没有响应</translation>
    </message>
    <message>
        <source>Slurm refuses: %1</source>
        <translation>Slurm 拒绝了请求：%1</translation>
    </message>
    <message>
        <source>write the GPUs as 1 or a100:1, not “%1”</source>
        <translation>GPU 应写作 1 或 a100:1，而不是“%1”</translation>
    </message>
    <message>
        <source>write the memory as 8G or 500M, not “%1”</source>
        <translation>内存应写作 8G 或 500M，而不是“%1”</translation>
    </message>
    <message>
        <source>write the time as minutes or as 1:30:00, not “%1”</source>
        <translation>时间应写作分钟数或 1:30:00，而不是“%1”</translation>
    </message>
    <message>
        <source>its worker process ran out of memory; close other programs, or choose a smaller batch</source>
        <translation>工作进程内存不足；请关闭其他程序，或选择更小的批大小</translation>
    </message>
    <message>
        <source>its cluster job ended without it (%1); the logs are in %2</source>
        <translation>集群作业已结束，但未完成此次运行（%1）；日志位于 %2</translation>
    </message>
    <message>
        <source>the device is auto, cpu or cuda, not “%1”</source>
        <translation>设备应为 auto、cpu 或 cuda，而不是“%1”</translation>
    </message>
    <message>
        <source>the executor is local or slurm, not “%1”</source>
        <translation>执行方式应为 local 或 slurm，而不是“%1”</translation>
    </message>
    <message>
        <source>the trainer finds no GPU; it needs an NVIDIA driver and a libtorch with CUDA</source>
        <translation>训练程序未找到 GPU；需要 NVIDIA 驱动和支持 CUDA 的 libtorch</translation>
    </message>
    <message>
        <source>the stored features of this run are damaged; start the study again to restore them</source>
        <translation>此次运行保存的特征已损坏；请重新开始实验以恢复</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Slurm 集群</translation>
    </message>
    <message>
        <source>GPU if there is one</source>
        <translation>有 GPU 则使用</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Where to train</source>
        <translation>训练位置</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>A cluster must see the project and this program under the same paths.</source>
        <translation>集群必须能通过相同的路径访问项目和本程序。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>For each task. An empty field takes the default.</source>
        <translation>针对每个任务。留空则使用默认值。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Most tasks</source>
        <translation>最大任务数</translation>
    </message>
    <message>
        <source>With more runs than tasks, each task takes several.</source>
        <translation>运行数多于任务数时，每个任务承担多次运行。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>按 %1 筛选</translation>
    </message>
    <message>
        <source>Stop them and close the project? What has finished is kept, a study can be resumed, and one on a cluster goes on.</source>
        <translation>停止这些作业并关闭项目？已完成的内容会保留，实验可以继续，集群上的实验将照常运行。</translation>
    </message>
    <message>
        <source>%1: seeds 1 to %2, study %3, trained on %4.</source>
        <translation>%1：随机种子 1 至 %2，实验 %3，训练设备 %4。</translation>
    </message>
    <message>
        <source>%1 runs left; %2 tasks running</source>
        <translation>剩余 %1 次运行；%2 个任务正在运行</translation>
    </message>
    <message>
        <source>a saved model brings its own network and window; leave out --models and --window</source>
        <translation>已保存的模型自带网络和窗口；请去掉 --models 和 --window</translation>
    </message>
    <message>
        <source>By name or role, or as many as a model reads; by default those that may hold vibration.</source>
        <translation>按名称或角色指定，或按模型读取的通道数指定多个；默认为可能含有振动的通道。</translation>
    </message>
    <message>
        <source>The envelope spectrum shows shallow lines of both races, at %1 and %2. Wavy or rough tracks give those, also in a bearing that is fit to run, and no defect stands out.</source>
        <translation>包络谱在 %1 和 %2 处显示内、外圈的浅谱线。滚道有波纹或粗糙时会出现这种情况，可正常运行的轴承也不例外；没有突出的缺陷。</translation>
    </message>
    <message>
        <source>The channel holds no vibration. Check the sensor.</source>
        <translation>该通道不含振动。请检查传感器。</translation>
    </message>
    <message>
        <source>Judged on %1.</source>
        <translation>判断依据为 %1。</translation>
    </message>
    <message>
        <source>A part is left out: %1.</source>
        <translation>有一部分被略去：%1。</translation>
    </message>
    <message>
        <source>Made with Bogiescope %1 and Qt %2. On the processor of one machine, the same seed gives the same result.</source>
        <translation>由 Bogiescope %1 和 Qt %2 生成。在同一台计算机的处理器上，相同的随机种子得到相同的结果。</translation>
    </message>
    <message>
        <source>%1, fine-tuned from %2</source>
        <translation>%1，由 %2 微调</translation>
    </message>
    <message>
        <source>The recording itself states %1 rpm, not %2.</source>
        <translation>记录本身标明的转速是 %1 rpm，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 (%2, from %3 s)</source>
        <translation>%1（%2，自 %3 s 起）</translation>
    </message>
    <message>
        <source>it needs about %1 GB on a GPU, and none has as much free</source>
        <translation>需要约 %1 GB 显存，但没有 GPU 有这么多空闲显存</translation>
    </message>
</context>
</TS>
