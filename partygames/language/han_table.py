"""Facts about Han characters: a modified extract of Unicode's Unihan database, version 15.0.0."""

# Copyright © 1991-2022 Unicode, Inc. All rights reserved.
# Distributed under the Terms of Use in http://www.unicode.org/copyright.html.
#
# Permission is hereby granted, free of charge, to any person obtaining a copy of the Unicode data
# files and any associated documentation (the "Data Files") or Unicode software and any associated
# documentation (the "Software") to deal in the Data Files or Software without restriction,
# including without limitation the rights to use, copy, modify, merge, publish, distribute, and/or
# sell copies of the Data Files or Software, and to permit persons to whom the Data Files or
# Software are furnished to do so, provided that (a) the above copyright notice(s) and this
# permission notice appear with all copies of the Data Files or Software, (b) both the above
# copyright notice(s) and this permission notice appear in associated documentation, and (c) there
# is clear notice in each modified Data File or in the Software as well as in the documentation
# associated with the Data File(s) or Software that the data or software has been modified.
#
# THE DATA FILES AND SOFTWARE ARE PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
# IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR
# PURPOSE AND NONINFRINGEMENT OF THIRD PARTY RIGHTS. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR
# HOLDERS INCLUDED IN THIS NOTICE BE LIABLE FOR ANY CLAIM, OR ANY SPECIAL INDIRECT OR CONSEQUENTIAL
# DAMAGES, OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
# ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE
# USE OR PERFORMANCE OF THE DATA FILES OR SOFTWARE.
#
# Except as contained in this notice, the name of a copyright holder shall not be used in
# advertising or otherwise to promote the sale, use or other dealings in these Data Files or
# Software without prior written authorization of the copyright holder.

# kSimplifiedVariant: a character that is in Big5 but not in GB 2312, then its form in GB 2312.
SIMPLIFIED = """
丟丢 並并 亂乱 亞亚 佇伫 併并 來来 侖仑 侶侣 俁俣 係系 俠侠 倀伥 倆俩 倉仓 個个 們们 倫伦 偉伟 側侧
偵侦 偽伪 傑杰 傖伧 傘伞 備备 傢家 傭佣 傯偬 傳传 傴伛 債债 傷伤 傾倾 僂偻 僅仅 僉佥 僑侨 僕仆 僥侥
僨偾 價价 儀仪 儂侬 億亿 儈侩 儉俭 儐傧 儔俦 儕侪 儘尽 償偿 優优 儲储 儷俪 儺傩 儻傥 儼俨 兌兑 兒儿
兗兖 內内 兩两 冊册 冪幂 凈净 凍冻 凜凛 凱凯 別别 刪删 剄刭 則则 剋克 剎刹 剛刚 剝剥 剮剐 剴剀 創创
劃划 劇剧 劉刘 劊刽 劌刿 劍剑 劑剂 勁劲 動动 務务 勛勋 勝胜 勞劳 勢势 勱劢 勵励 勸劝 勻匀 匭匦 匯汇
匱匮 區区 協协 卻却 厙厍 厭厌 厲厉 厴厣 參参 叢丛 吳吴 吶呐 呂吕 咼呙 員员 唄呗 唚吣 問问 啞哑 啟启
喚唤 喪丧 喬乔 單单 喲哟 嗆呛 嗇啬 嗎吗 嗚呜 嗩唢 嗶哔 嘆叹 嘍喽 嘔呕 嘖啧 嘗尝 嘜唛 嘩哗 嘮唠 嘯啸
嘰叽 嘵哓 嘸呒 噓嘘 噠哒 噥哝 噦哕 噯嗳 噲哙 噴喷 噸吨 噹当 嚀咛 嚇吓 嚌哜 嚕噜 嚙啮 嚦呖 嚨咙 嚳喾
嚴严 嚶嘤 囀啭 囁嗫 囂嚣 囅冁 囈呓 囑嘱 囪囱 圇囵 國国 圍围 園园 圓圆 圖图 團团 垵埯 埡垭 埰采 執执
堅坚 堊垩 堝埚 堯尧 報报 場场 塊块 塋茔 塏垲 塒埘 塗涂 塢坞 塤埙 塵尘 塹堑 墊垫 墜坠 墮堕 墳坟 墾垦
壇坛 壓压 壘垒 壙圹 壚垆 壞坏 壟垄 壢坜 壩坝 壯壮 壺壶 壽寿 夠够 夢梦 夾夹 奐奂 奧奥 奩奁 奪夺 奮奋
奼姹 妝妆 姍姗 姦奸 娛娱 婁娄 婦妇 婭娅 媧娲 媯妫 媼媪 媽妈 嫗妪 嫵妩 嫻娴 嬈娆 嬋婵 嬌娇 嬙嫱 嬡嫒
嬤嬷 嬪嫔 嬰婴 嬸婶 孌娈 孫孙 學学 孿孪 宮宫 寢寝 實实 寧宁 審审 寫写 寬宽 寵宠 寶宝 將将 專专 尋寻
對对 導导 尷尴 屆届 屍尸 屜屉 屢屡 層层 屨屦 屬属 岡冈 峴岘 島岛 峽峡 崍崃 崗岗 崢峥 嵐岚 嶁嵝 嶄崭
嶇岖 嶗崂 嶠峤 嶧峄 嶴岙 嶸嵘 嶺岭 嶼屿 巋岿 巒峦 巔巅 巰巯 帥帅 師师 帳帐 帶带 幀帧 幃帏 幗帼 幘帻
幟帜 幣币 幫帮 幬帱 幹干 幾几 庫库 廁厕 廂厢 廄厩 廈厦 廚厨 廝厮 廟庙 廠厂 廡庑 廢废 廣广 廩廪 廬庐
廳厅 弒弑 弳弪 張张 強强 彈弹 彌弥 彎弯 彙汇 彥彦 徑径 從从 徠徕 復复 徹彻 恆恒 恥耻 悅悦 悵怅 悶闷
惡恶 惱恼 惲恽 惻恻 愛爱 愜惬 愨悫 愴怆 愷恺 愾忾 慄栗 態态 慍愠 慘惨 慚惭 慟恸 慣惯 慪怄 慫怂 慮虑
慳悭 慶庆 憂忧 憊惫 憐怜 憑凭 憒愦 憚惮 憤愤 憫悯 憮怃 憲宪 憶忆 懇恳 應应 懌怿 懍懔 懞蒙 懟怼 懣懑
懨恹 懲惩 懶懒 懷怀 懸悬 懺忏 懼惧 懾慑 戀恋 戇戆 戔戋 戠只 戧戗 戩戬 戰战 戲戏 戶户 拋抛 挾挟 捨舍
捫扪 捲卷 掃扫 掄抡 掙挣 掛挂 採采 揀拣 揚扬 換换 揮挥 損损 搖摇 搗捣 搶抢 摑掴 摜掼 摟搂 摯挚 摳抠
摶抟 摻掺 撈捞 撐撑 撓挠 撟挢 撣掸 撥拨 撫抚 撲扑 撳揿 撻挞 撾挝 撿捡 擁拥 擄掳 擇择 擊击 擋挡 擔担
據据 擠挤 擬拟 擯摈 擰拧 擱搁 擲掷 擴扩 擷撷 擺摆 擻擞 擼撸 擾扰 攄摅 攆撵 攏拢 攔拦 攖撄 攙搀 攛撺
攜携 攝摄 攢攒 攣挛 攤摊 攪搅 攬揽 敗败 敘叙 敵敌 數数 斂敛 斃毙 斕斓 斬斩 斷断 時时 晉晋 晝昼 暈晕
暉晖 暢畅 暫暂 曄晔 曆历 曇昙 曉晓 曏向 曖暧 曠旷 曬晒 書书 會会 朧胧 東东 柵栅 桿杆 梔栀 條条 梟枭
棄弃 棖枨 棗枣 棟栋 棧栈 棲栖 椏桠 楊杨 楓枫 楨桢 業业 極极 榪杩 榮荣 榿桤 構构 槍枪 槧椠 槨椁 槳桨
樁桩 樂乐 樅枞 樓楼 標标 樞枢 樣样 樸朴 樹树 樺桦 橈桡 橋桥 機机 橢椭 橫横 檁檩 檉柽 檔档 檜桧 檢检
檣樯 檯台 檳槟 檸柠 檻槛 櫃柜 櫓橹 櫚榈 櫛栉 櫝椟 櫞橼 櫟栎 櫥橱 櫧槠 櫨栌 櫪枥 櫫橥 櫬榇 櫱蘖 櫳栊
櫸榉 櫻樱 欄栏 權权 欏椤 欒栾 欖榄 欞棂 欽钦 歐欧 歟欤 歡欢 歲岁 歷历 歸归 歿殁 殘残 殞殒 殤殇 殫殚
殮殓 殯殡 殲歼 殺杀 殼壳 毀毁 毆殴 毿毵 氂牦 氈毡 氌氇 氣气 氫氢 氬氩 氳氲 決决 沒没 沖冲 況况 洶汹
浹浃 涇泾 涼凉 淚泪 淥渌 淪沦 淵渊 淶涞 淺浅 渙涣 減减 渦涡 測测 渾浑 湊凑 湞浈 湯汤 溈沩 準准 溝沟
溫温 滄沧 滅灭 滌涤 滎荥 滬沪 滯滞 滲渗 滸浒 滾滚 滿满 漁渔 漚沤 漢汉 漣涟 漬渍 漲涨 漵溆 漸渐 漿浆
潁颍 潑泼 潔洁 潛潜 潤润 潯浔 潰溃 潷滗 潿涠 澀涩 澆浇 澇涝 澗涧 澠渑 澤泽 澩泶 澮浍 澱淀 濁浊 濃浓
濕湿 濘泞 濛蒙 濟济 濤涛 濫滥 濰潍 濱滨 濺溅 濼泺 濾滤 瀅滢 瀆渎 瀉泻 瀋沈 瀏浏 瀕濒 瀘泸 瀝沥 瀟潇
瀠潆 瀦潴 瀧泷 瀨濑 瀲潋 瀾澜 灃沣 灄滠 灑洒 灕漓 灘滩 灝灏 灠漤 灣湾 灤滦 災灾 為为 烏乌 烴烃 無无
煉炼 煒炜 煙烟 煢茕 煥焕 煩烦 煬炀 熒荧 熗炝 熱热 熾炽 燁烨 燈灯 燒烧 燙烫 燜焖 營营 燦灿 燭烛 燴烩
燼烬 燾焘 爍烁 爐炉 爛烂 爭争 爺爷 爾尔 牆墙 牘牍 牽牵 犖荦 犢犊 犧牺 狀状 狹狭 狽狈 猙狰 猶犹 猻狲
獄狱 獅狮 獎奖 獨独 獪狯 獫猃 獰狞 獲获 獵猎 獷犷 獸兽 獺獭 獻献 獼猕 玀猡 現现 琺珐 琿珲 瑋玮 瑣琐
瑤瑶 瑩莹 瑪玛 璉琏 璣玑 璦瑷 環环 璽玺 瓊琼 瓏珑 瓔璎 瓚瓒 甌瓯 產产 畝亩 畢毕 畫画 異异 當当 疇畴
疊叠 痙痉 痾疴 瘋疯 瘍疡 瘓痪 瘞瘗 瘡疮 瘧疟 瘺瘘 療疗 癆痨 癇痫 癉瘅 癘疠 癟瘪 癢痒 癤疖 癥症 癩癞
癬癣 癭瘿 癮瘾 癰痈 癱瘫 癲癫 發发 皚皑 皰疱 皸皲 皺皱 盜盗 盞盏 盡尽 監监 盤盘 盧卢 盪荡 眥眦 眾众
睏困 睜睁 睞睐 瞞瞒 瞭了 瞼睑 矇蒙 矚瞩 矯矫 硃朱 硤硖 硨砗 硯砚 碩硕 碭砀 確确 碼码 磚砖 磣碜 磧碛
磯矶 磽硗 礎础 礙碍 礦矿 礪砺 礫砾 礬矾 礱砻 祿禄 禍祸 禎祯 禦御 禪禅 禮礼 禰祢 禱祷 禿秃 秈籼 稅税
稈秆 稟禀 種种 稱称 穀谷 穌稣 積积 穎颖 穡穑 穢秽 穩稳 穫获 穭稆 窩窝 窪洼 窮穷 窯窑 窶窭 窺窥 竄窜
竅窍 竇窦 竊窃 競竞 筆笔 筍笋 筧笕 箋笺 箏筝 節节 範范 築筑 篋箧 篤笃 篩筛 篳筚 簀箦 簍篓 簞箪 簡简
簣篑 簫箫 簽签 簾帘 籃篮 籌筹 籜箨 籟籁 籠笼 籩笾 籪簖 籬篱 籮箩 籲吁 粵粤 糝糁 糞粪 糧粮 糲粝 糴籴
糶粜 糾纠 紀纪 紂纣 約约 紅红 紆纡 紇纥 紈纨 紉纫 紋纹 納纳 紐纽 紓纾 純纯 紕纰 紗纱 紙纸 級级 紛纷
紜纭 紡纺 細细 紱绂 紲绁 紳绅 紹绍 紺绀 紼绋 紿绐 絀绌 終终 組组 絆绊 絎绗 結结 絕绝 絛绦 絞绞 絡络
絢绚 給给 絨绒 統统 絲丝 絳绛 絹绢 綁绑 綃绡 綆绠 綈绨 綏绥 經经 綜综 綞缍 綠绿 綢绸 綣绻 綬绶 維维
綰绾 綱纲 網网 綴缀 綸纶 綹绺 綺绮 綻绽 綽绰 綾绫 綿绵 緄绲 緇缁 緊紧 緋绯 緒绪 緗缃 緘缄 緙缂 線线
緝缉 緞缎 締缔 緡缗 緣缘 緦缌 編编 緩缓 緬缅 緯纬 緱缑 緲缈 練练 緶缏 緹缇 緻致 縈萦 縉缙 縊缢 縋缒
縐绉 縑缣 縛缚 縝缜 縞缟 縟缛 縣县 縫缝 縭缡 縮缩 縱纵 縲缧 縵缦 縶絷 縷缕 縹缥 總总 績绩 繃绷 繅缫
繆缪 繒缯 織织 繕缮 繚缭 繞绕 繡绣 繢缋 繩绳 繪绘 繫系 繭茧 繯缳 繰缲 繳缴 繹绎 繼继 繽缤 繾缱 纈缬
纊纩 續续 纍累 纏缠 纓缨 纔才 纖纤 纘缵 纜缆 缽钵 罈坛 罌罂 罰罚 罵骂 罷罢 羅罗 羆罴 羈羁 羋芈 羥羟
義义 習习 翹翘 耬耧 聖圣 聞闻 聯联 聰聪 聲声 聳耸 聵聩 聶聂 職职 聹聍 聽听 聾聋 肅肃 脅胁 脈脉 脛胫
脫脱 脹胀 腎肾 腡脶 腦脑 腫肿 腳脚 腸肠 膃腽 膚肤 膠胶 膩腻 膽胆 膾脍 膿脓 臉脸 臍脐 臏膑 臘腊 臚胪
臟脏 臠脔 臨临 臺台 與与 興兴 舉举 舊旧 艙舱 艤舣 艦舰 艫舻 艱艰 艷艳 芻刍 苧苎 茲兹 荊荆 莊庄 莖茎
莢荚 莧苋 華华 萇苌 萊莱 萬万 萵莴 葉叶 葒荭 葦苇 葷荤 蒔莳 蒞莅 蒼苍 蓀荪 蓋盖 蓮莲 蓯苁 蓴莼 蓽荜
蔔卜 蔞蒌 蔣蒋 蔥葱 蔦茑 蔭荫 蕁荨 蕆蒇 蕎荞 蕓芸 蕕莸 蕘荛 蕢蒉 蕩荡 蕪芜 蕭萧 蕷蓣 薈荟 薊蓟 薌芗
薑姜 薔蔷 薟莶 薦荐 薩萨 薺荠 藍蓝 藎荩 藝艺 藥药 藪薮 藶苈 藹蔼 藺蔺 蘄蕲 蘆芦 蘇苏 蘊蕴 蘋苹 蘚藓
蘞蔹 蘢茏 蘭兰 蘺蓠 蘿萝 處处 虛虚 虜虏 號号 虧亏 虯虬 蛺蛱 蛻蜕 蜆蚬 蝕蚀 蝟猬 蝦虾 蝸蜗 螄蛳 螞蚂
螢萤 螻蝼 蟄蛰 蟈蝈 蟣虮 蟬蝉 蟯蛲 蟲虫 蟶蛏 蟻蚁 蠅蝇 蠆虿 蠐蛴 蠑蝾 蠟蜡 蠣蛎 蠱蛊 蠶蚕 蠻蛮 衊蔑
術术 衕同 衚胡 衛卫 衝冲 袞衮 裊袅 補补 裝装 裡里 製制 複复 褲裤 褳裢 褸褛 褻亵 襖袄 襝裣 襠裆 襤褴
襪袜 襯衬 襲袭 見见 規规 覓觅 視视 覘觇 覡觋 覦觎 親亲 覬觊 覯觏 覲觐 覷觑 覺觉 覽览 覿觌 觀观 觴觞
觶觯 觸触 訂订 訃讣 計计 訊讯 訌讧 討讨 訐讦 訓训 訕讪 訖讫 記记 訛讹 訝讶 訟讼 訣诀 訥讷 訪访 設设
許许 訴诉 訶诃 診诊 註注 詁诂 詆诋 詎讵 詐诈 詒诒 詔诏 評评 詘诎 詛诅 詞词 詠咏 詡诩 詢询 詣诣 試试
詩诗 詫诧 詬诟 詭诡 詮诠 詰诘 話话 該该 詳详 詵诜 詼诙 詿诖 誄诔 誅诛 誆诓 誇夸 誌志 認认 誑诳 誒诶
誕诞 誘诱 誚诮 語语 誠诚 誡诫 誣诬 誤误 誥诰 誦诵 誨诲 說说 誰谁 課课 誶谇 誹诽 誼谊 調调 諂谄 諄谆
談谈 諉诿 請请 諍诤 諏诹 諑诼 諒谅 論论 諗谂 諛谀 諜谍 諞谝 諢诨 諤谔 諦谛 諧谐 諫谏 諭谕 諮谘 諱讳
諳谙 諶谌 諷讽 諸诸 諺谚 諼谖 諾诺 謀谋 謁谒 謂谓 謄誊 謅诌 謊谎 謎谜 謐谧 謔谑 謖谡 謗谤 謙谦 謚谥
講讲 謝谢 謠谣 謨谟 謫谪 謬谬 謳讴 謹谨 謾谩 證证 譎谲 譏讥 譖谮 識识 譙谯 譚谭 譜谱 譫谵 譯译 議议
譴谴 護护 譽誉 譾谫 讀读 變变 讎雠 讒谗 讓让 讕谰 讖谶 讜谠 讞谳 豈岂 豎竖 豐丰 豬猪 貓猫 貝贝 貞贞
負负 財财 貢贡 貧贫 貨货 販贩 貪贪 貫贯 責责 貯贮 貰贳 貲赀 貳贰 貴贵 貶贬 買买 貸贷 貺贶 費费 貼贴
貽贻 貿贸 賀贺 賁贲 賂赂 賃赁 賄贿 賅赅 資资 賈贾 賊贼 賑赈 賒赊 賓宾 賕赇 賚赉 賜赐 賞赏 賠赔 賡赓
賢贤 賣卖 賤贱 賦赋 賧赕 質质 賬账 賭赌 賴赖 賺赚 賻赙 購购 賽赛 賾赜 贄贽 贅赘 贈赠 贊赞 贍赡 贏赢
贐赆 贓赃 贖赎 贗赝 贛赣 趕赶 趙赵 趨趋 趲趱 跡迹 踐践 踴踊 蹌跄 蹕跸 蹣蹒 蹤踪 蹺跷 躉趸 躊踌 躋跻
躍跃 躑踯 躒跞 躓踬 躕蹰 躚跹 躡蹑 躥蹿 躦躜 躪躏 軀躯 車车 軋轧 軌轨 軍军 軒轩 軔轫 軛轭 軟软 軫轸
軸轴 軹轵 軺轺 軻轲 軼轶 軾轼 較较 輅辂 輇辁 載载 輊轾 輒辄 輓挽 輔辅 輕轻 輛辆 輜辎 輝辉 輞辋 輟辍
輥辊 輦辇 輩辈 輪轮 輯辑 輳辏 輸输 輻辐 輾辗 輿舆 轂毂 轄辖 轅辕 轆辘 轉转 轍辙 轎轿 轔辚 轟轰 轡辔
轢轹 轤轳 辦办 辭辞 辮辫 辯辩 農农 迴回 逕迳 這这 連连 進进 運运 過过 達达 違违 遙遥 遜逊 遞递 遠远
適适 遲迟 遷迁 選选 遺遗 遼辽 邁迈 還还 邇迩 邊边 邏逻 邐逦 郟郏 郵邮 鄆郓 鄉乡 鄒邹 鄔邬 鄖郧 鄧邓
鄭郑 鄰邻 鄲郸 鄴邺 鄶郐 鄺邝 酈郦 醜丑 醞酝 醫医 醬酱 釀酿 釁衅 釃酾 釅酽 釋释 釐厘 釓钆 釔钇 釕钌
釗钊 釘钉 釙钋 針针 釣钓 釤钐 釧钏 釩钒 釵钗 釷钍 釹钕 鈀钯 鈁钫 鈄钭 鈉钠 鈍钝 鈐钤 鈑钣 鈔钞 鈕钮
鈞钧 鈣钙 鈥钬 鈦钛 鈧钪 鈮铌 鈰铈 鈳钶 鈴铃 鈷钴 鈸钹 鈹铍 鈺钰 鈽钸 鈾铀 鈿钿 鉀钾 鉅钜 鉈铊 鉉铉
鉍铋 鉑铂 鉗钳 鉚铆 鉛铅 鉞钺 鉤钩 鉦钲 鉬钼 鉭钽 鉸铰 鉺铒 鉻铬 鉿铪 銀银 銃铳 銅铜 銑铣 銓铨 銖铢
銘铭 銚铫 銜衔 銠铑 銣铷 銥铱 銦铟 銨铵 銩铥 銪铕 銫铯 銬铐 銳锐 銷销 銻锑 銼锉 鋁铝 鋃锒 鋅锌 鋇钡
鋌铤 鋏铗 鋒锋 鋝锊 鋟锓 鋤锄 鋦锔 鋨锇 鋪铺 鋮铖 鋯锆 鋰锂 鋱铽 鋸锯 鋼钢 錁锞 錄录 錆锖 錈锩 錐锥
錒锕 錕锟 錘锤 錙锱 錚铮 錛锛 錟锬 錠锭 錢钱 錦锦 錨锚 錫锡 錮锢 錯错 錳锰 錶表 錸铼 鍆钔 鍇锴 鍋锅
鍍镀 鍔锷 鍘铡 鍛锻 鍤锸 鍥锲 鍬锹 鍰锾 鍵键 鍶锶 鍺锗 鍾钟 鎂镁 鎊镑 鎖锁 鎘镉 鎢钨 鎣蓥 鎦镏 鎧铠
鎩铩 鎪锼 鎬镐 鎮镇 鎰镒 鎳镍 鎵镓 鏃镞 鏇旋 鏈链 鏌镆 鏍镙 鏑镝 鏗铿 鏘锵 鏜镗 鏝镘 鏞镛 鏟铲 鏡镜
鏢镖 鏤镂 鏨錾 鏵铧 鏷镤 鏹镪 鏽锈 鐃铙 鐋铴 鐐镣 鐒铹 鐓镦 鐔镡 鐘钟 鐙镫 鐠镨 鐨镄 鐫镌 鐮镰 鐲镯
鐳镭 鐵铁 鐸铎 鐺铛 鐿镱 鑄铸 鑊镬 鑌镔 鑒鉴 鑠铄 鑣镳 鑭镧 鑰钥 鑲镶 鑷镊 鑼锣 鑽钻 鑾銮 鑿凿 長长
門门 閂闩 閃闪 閆闫 閉闭 開开 閌闶 閎闳 閏闰 閑闲 閒闲 間间 閔闵 閘闸 閡阂 閣阁 閤合 閥阀 閨闺 閩闽
閫阃 閬阆 閭闾 閱阅 閶阊 閹阉 閻阎 閼阏 閽阍 閾阈 閿阌 闃阒 闆板 闈闱 闊阔 闋阕 闌阑 闐阗 闔阖 闕阙
闖闯 關关 闞阚 闡阐 闢辟 闥闼 陘陉 陝陕 陣阵 陰阴 陳陈 陸陆 陽阳 隉陧 隊队 階阶 隕陨 際际 隨随 險险
隱隐 隴陇 隸隶 隻只 雋隽 雖虽 雙双 雛雏 雜杂 雞鸡 離离 難难 雲云 電电 霧雾 霽霁 靂雳 靄霭 靈灵 靚靓
靜静 靦腼 靨靥 鞀鼗 鞏巩 鞝绱 鞦秋 韁缰 韃鞑 韆千 韉鞯 韋韦 韌韧 韓韩 韙韪 韜韬 韞韫 韻韵 響响 頁页
頂顶 頃顷 項项 順顺 頇顸 須须 頊顼 頌颂 頎颀 頏颃 預预 頑顽 頒颁 頓顿 頗颇 領领 頜颌 頡颉 頤颐 頦颏
頭头 頰颊 頷颔 頸颈 頹颓 頻频 顆颗 題题 額额 顎颚 顏颜 顓颛 願愿 顙颡 顛颠 類类 顢颟 顥颢 顧顾 顫颤
顯显 顰颦 顱颅 顳颞 顴颧 風风 颮飑 颯飒 颱台 颳刮 颶飓 颼飕 飄飘 飆飙 飛飞 飢饥 飩饨 飪饪 飫饫 飭饬
飯饭 飲饮 飴饴 飼饲 飽饱 飾饰 餃饺 餅饼 餉饷 養养 餌饵 餑饽 餒馁 餓饿 餘余 餚肴 餛馄 餞饯 餡馅 館馆
餱糇 餳饧 餼饩 餾馏 餿馊 饃馍 饅馒 饈馐 饉馑 饋馈 饌馔 饒饶 饗飨 饜餍 饞馋 馬马 馭驭 馮冯 馱驮 馳驰
馴驯 駁驳 駐驻 駑驽 駒驹 駔驵 駕驾 駘骀 駙驸 駛驶 駝驼 駟驷 駢骈 駭骇 駱骆 駿骏 騁骋 騅骓 騍骒 騎骑
騏骐 騖骛 騙骗 騫骞 騭骘 騮骝 騰腾 騶驺 騷骚 騸骟 騾骡 驀蓦 驁骜 驂骖 驃骠 驄骢 驅驱 驊骅 驍骁 驏骣
驕骄 驗验 驚惊 驛驿 驟骤 驢驴 驤骧 驥骥 驪骊 骯肮 髏髅 髒脏 體体 髕髌 髖髋 髮发 鬆松 鬍胡 鬚须 鬢鬓
鬥斗 鬧闹 鬩阋 鬮阄 鬱郁 魎魉 魘魇 魚鱼 魯鲁 魴鲂 魷鱿 鮐鲐 鮑鲍 鮒鲋 鮚鲒 鮞鲕 鮪鲔 鮫鲛 鮭鲑 鮮鲜
鯀鲧 鯁鲠 鯇鲩 鯉鲤 鯊鲨 鯔鲻 鯖鲭 鯗鲞 鯛鲷 鯡鲱 鯢鲵 鯤鲲 鯧鲳 鯨鲸 鯪鲮 鯫鲰 鯰鲶 鯽鲫 鰈鲽 鰉鳇
鰍鳅 鰒鳆 鰓鳃 鰣鲥 鰥鳏 鰨鳎 鰩鳐 鰭鳍 鰱鲢 鰲鳌 鰳鳓 鰷鲦 鰹鲣 鰻鳗 鰾鳔 鱈鳕 鱉鳖 鱒鳟 鱔鳝 鱖鳜
鱗鳞 鱘鲟 鱟鲎 鱧鳢 鱭鲚 鱷鳄 鱸鲈 鱺鲡 鳥鸟 鳧凫 鳩鸠 鳳凤 鳴鸣 鳶鸢 鴆鸩 鴇鸨 鴉鸦 鴕鸵 鴛鸳 鴝鸲
鴟鸱 鴣鸪 鴦鸯 鴨鸭 鴯鸸 鴰鸹 鴻鸿 鴿鸽 鵂鸺 鵑鹃 鵒鹆 鵓鹁 鵜鹈 鵝鹅 鵠鹄 鵡鹉 鵪鹌 鵬鹏 鵯鹎 鵲鹊
鶇鸫 鶉鹑 鶘鹕 鶚鹗 鶩鹜 鶯莺 鶴鹤 鶻鹘 鶼鹣 鷂鹞 鷓鹧 鷗鸥 鷙鸷 鷚鹨 鷥鸶 鷦鹪 鷯鹩 鷲鹫 鷳鹇 鷸鹬
鷹鹰 鷺鹭 鸕鸬 鸚鹦 鸛鹳 鸝鹂 鸞鸾 鹵卤 鹹咸 鹺鹾 鹼硷 鹽盐 麗丽 麥麦 麩麸 麵面 麼么 黃黄 黌黉 點点
黨党 黲黪 黴霉 黷黩 黽黾 黿鼋 鼉鼍 鼕冬 鼴鼹 齊齐 齋斋 齎赍 齏齑 齒齿 齔龀 齙龅 齜龇 齟龃 齠龆 齡龄
齣出 齦龈 齪龊 齬龉 齲龋 齶腭 齷龌 龍龙 龐庞 龔龚 龕龛 龜龟
"""

# kMandarin without tones: a syllable, then its characters in GB 2312.
MANDARIN = """
a啊嗄锕阿 ai哀哎唉嗌嗳埃嫒挨捱暧爱瑷癌皑矮砹碍艾蔼锿隘霭 an俺埯安岸庵按揞暗案桉氨犴胺谙铵鞍鹌黯
ang昂盎肮 ao傲凹嗷坳奥媪岙廒懊拗敖澳熬獒翱聱螯袄遨鏊鏖骜鳌
ba八叭吧坝岜巴扒把拔捌灞爸疤笆粑罢耙芭茇菝跋钯霸靶魃鲅 bai佰拜捭掰摆擘柏白百稗败
ban伴办半坂扮扳拌搬斑板版班瓣瘢癍绊舨般钣阪颁 bang傍帮梆棒榜浜磅绑膀蒡蚌谤邦镑
bao保勹包堡孢宝报抱暴煲爆胞苞葆薄褒褓豹趵雹饱鲍鸨龅
bei倍北卑呗备孛悖悲惫杯焙狈碑碚背蓓被褙贝辈邶鐾钡陂鞴鹎 ben坌奔本畚笨苯贲锛 beng嘣崩泵甏甭绷蹦迸
bi俾匕吡哔壁妣婢嬖币庇庳弊弼彼必愎敝比毕毖毙滗濞狴璧畀痹碧秕笔筚箅篦臂舭荜荸萆蓖蔽
bi薜裨襞跸逼避鄙铋闭陛髀鼻 bian便匾卞变弁忭扁汴煸砭碥窆笾缏编苄蝙褊贬辨辩辫边遍鞭鳊
biao婊彪杓标灬瘭膘表裱镖镳飑飙飚骠髟鳔 bie别憋瘪蹩鳖 bin傧宾彬摈斌槟殡滨濒玢缤膑豳镔髌鬓
bing丙兵冫冰并摒柄炳病禀秉邴饼 bo亳伯剥勃博卜啵帛拨搏播擘柏檗波渤玻礴箔簸脖膊舶菠薄跛踣钵钹铂饽驳鹁
bu不卜卟哺埔埠布怖捕晡步瓿簿补逋部醭钚钸 ca嚓擦礤 cai彩才材猜睬菜蔡裁财踩采
can参孱惨惭掺残灿璨粲蚕餐骖黪 cang仓伧沧舱苍藏 cao嘈操曹槽漕糙艚艹草螬 ce侧册厕恻测策 cen岑涔
ceng噌层曾蹭 cha叉姹察岔差插搽杈查槎檫汊猹碴茬茶衩诧锸镲馇 chai侪拆柴瘥虿豺钗
chan产冁婵廛忏搀潺澶禅缠羼蒇蝉蟾觇谄谗躔铲镡阐颤馋骣
chang伥倡偿厂唱场娼嫦尝常徜怅惝敞昌昶氅猖畅肠苌菖阊鬯鲳 chao吵嘲巢怊抄晁朝潮炒焯耖超钞
che坼屮彻扯掣撤澈砗车 chen嗔宸尘忱抻晨榇沈沉琛碜臣衬谌谶趁辰郴陈龀
cheng丞乘呈城埕塍惩成承撑晟枨柽橙澄瞠秤称程蛏裎诚逞酲铖骋
chi侈傺叱吃哧啻嗤坻墀媸尺弛彳持敕斥池炽痴瘛眵笞篪翅耻茌蚩螭褫赤踟迟饬驰魑鸱齿
chong充冲宠崇忡憧舂艟茺虫铳 chou丑仇俦帱惆愁抽畴瘳瞅稠筹绸臭踌酬雠
chu亍储出刍初厨处怵憷搐杵楚楮樗橱滁畜矗础绌蜍褚触蹰躇锄除雏黜 chuai啜嘬揣搋膪踹
chuan串传喘巛川椽氚穿舛舡船遄钏 chuang创幢床怆疮窗闯 chui吹垂捶棰椎槌炊锤陲 chun唇春椿淳纯莼蝽蠢醇鹑
chuo戳绰踔辍辶龊 ci伺刺呲慈次此瓷疵磁祠糍茈茨词赐辞雌鹚 cong丛从匆囱枞淙琮璁聪苁葱骢 cou凑腠辏
cu促徂殂猝簇粗蔟蹙蹴酢醋 cuan撺汆爨窜篡蹿镩 cui催啐崔悴摧榱毳淬璀瘁粹翠脆萃 cun存寸忖村皴
cuo厝嵯挫措搓撮痤矬磋脞蹉锉错鹾 da哒嗒大妲怛打搭沓瘩笪答耷褡达靼鞑
dai代傣呆呔埭岱带待怠戴歹殆玳甙绐袋贷迨逮骀黛
dan丹但儋单啖弹惮担掸旦殚氮淡澹疸瘅眈箪耽聃胆萏蛋诞赕郸 dang党凼宕当挡档砀荡菪裆谠铛
dao倒刀刂到叨导岛忉悼捣氘焘盗祷稻纛蹈道 de地得德的锝 deng凳噔嶝戥灯登瞪磴等簦蹬邓镫
di低嘀地堤娣嫡帝底弟抵敌柢棣氐涤滴狄睇砥碲笛第籴缔羝翟荻蒂觌诋谛迪递邸镝骶
dian佃典坫垫奠巅店惦掂殿淀滇点玷电甸癜癫碘簟踮钿阽靛颠 diao凋刁叼吊掉碉调貂钓铞铫雕鲷
die叠喋嗲垤堞揲爹牒瓞碟耋蝶谍跌蹀迭鲽 ding丁仃叮啶定玎疔盯碇耵腚订酊钉铤锭顶鼎 diu丢铥
dong东侗冬冻动咚垌岽峒恫懂栋氡洞硐胨胴董鸫 dou兜抖斗痘窦篼蔸蚪豆逗都陡
du嘟堵妒度杜椟毒渎渡牍犊独督睹碡笃肚芏蠹读赌都镀髑黩 duan断椴段煅短端簖缎锻 dui兑堆对怼憝碓镦队
dun吨囤墩敦沌炖盹盾砘礅趸蹲遁钝顿 duo剁咄哆哚垛堕多夺惰掇朵柁缍舵裰跺踱躲铎
e俄厄呃噩垩娥婀屙峨恶愕扼腭苊莪萼蛾讹谔轭遏鄂锇锷阏颚额饿鳄鹅鹗 ei诶 en恩摁蒽
er二佴儿尔洱珥而耳贰迩铒饵鲕鸸 fa乏伐发垡法珐砝筏罚阀
fan凡反帆幡梵樊泛烦燔犯畈番矾繁翻范蕃藩蘩贩蹯返钒饭 fang仿匚坊妨彷房放方枋纺肪舫芳访邡钫防鲂
fei匪吠啡妃废悱扉斐榧沸淝狒痱篚绯翡肥肺腓芾菲蜚诽费镄霏非飞鲱
fen份偾分吩坟奋忿愤棼氛汾瀵焚粉粪纷芬酚鲼鼢 feng丰俸冯凤唪奉封峰枫沣烽疯砜缝葑蜂讽逢酆锋风 fou否缶
fu付伏佛俘俯傅凫副匐呋咐复夫妇孚孵富幅幞府弗怫扶抚拂拊敷斧服桴氟浮涪滏父甫砩祓福稃
fu符绂绋缚罘肤腐腑腹艴芙苻茯莩菔蚨蜉蝠蝮袱覆讣负赋赙赴趺跗辅辐郛釜阜阝附馥驸鲋鳆麸 fu黻黼
ga呷嘎噶尕尜尬旮钆 gai丐垓戤改概溉盖该赅钙陔 gan乾坩尴干感擀敢旰杆柑橄泔淦澉甘疳矸秆竿绀肝苷赣赶酐
gang冈刚岗戆杠港筻纲缸罡肛钢 gao告搞杲槁槔皋睾稿篙糕缟羔膏藁诰郜锆镐高
ge个仡割各咯哥哿嗝圪塥戈搁搿格歌疙硌纥胳膈舸葛虼袼铬镉阁隔革骼鬲鸽 gei给 gen亘哏根艮茛跟
geng哽埂庚更梗绠羹耕耿赓鲠 gong供公共功宫工巩廾弓恭拱攻汞珙肱蚣觥贡躬龚
gou佝勾垢够媾岣彀构枸沟狗笱篝缑苟觏诟购遘钩鞲
gu估古呱咕嘏固姑孤崮故梏毂汩沽牯牿痼瞽箍罟股臌菇菰蛄蛊觚诂谷轱辜酤钴锢雇顾骨鲴鸪鹄 gu鹘鼓
gua刮剐卦寡挂栝瓜聒胍褂诖鸹 guai乖怪拐掴 guan倌关冠官惯掼棺涫灌盥管罐莞观贯馆鳏鹳
guang光咣广桄犷胱逛 gui傀刽刿匦圭妫宄庋归晷柜桂桧炔瑰癸皈硅簋规诡贵跪轨闺鬼鲑鳜龟
gun丨棍滚磙绲衮辊鲧 guo呙国埚崞帼果椁猓虢蜾蝈裹过郭锅馘 ha哈蛤铪 hai亥咳嗨孩害氦海胲还醢骇骸
han函含喊寒悍憨憾捍撖撼旱晗汉汗涵瀚焊焓罕翰菡蚶邗邯酣阚韩顸颔鼾 hang夯杭沆珩绗航颃
hao号嗥嚆嚎壕好昊毫浩濠灏皓耗蒿薅蚝豪貉郝颢 he何劾合呵和喝嗬壑曷核河涸盍盒禾翮荷菏蚵褐诃贺赫阂阖颌鹤
hei嘿黑 hen很恨狠痕 heng亨哼恒桁横蘅衡 hong哄宏弘泓洪烘红荭蕻薨虹訇讧轰闳鸿黉
hou侯候厚后吼喉堠後猴瘊篌糇逅骺鲎
hu乎互冱呼唬唿囫壶岵弧忽怙惚户戽扈护斛槲沪浒湖滹烀煳狐猢琥瑚瓠祜笏糊胡葫虍虎蝴觳轷 hu醐鹕鹱
hua划化华哗桦滑猾画花话铧骅 huai坏徊怀槐淮踝
huan唤圜奂宦寰幻患换擐桓欢洹浣涣漶焕獾环痪缓缳萑豢逭郇锾鬟鲩
huang凰幌徨恍惶慌晃湟潢煌璜癀皇磺篁簧肓荒蝗蟥谎遑隍鳇黄
hui会卉咴哕喙回彗徽恚恢悔惠慧挥晖晦毁汇洄浍灰烩珲秽绘缋茴荟蕙虺蛔蟪讳诙诲贿辉隳麾
hun婚昏浑混溷荤诨阍馄魂 huo伙劐嚯夥惑或攉活火砉祸耠获藿蠖豁货钬锪镬霍
ji丌乩亟伎佶偈冀几击剂剞即及叽吉咭哜唧圾基墼妓姬嫉季寂寄屐岌嵇嵴己彐忌急悸戟戢技挤
ji掎既暨机极棘楫殛汲洎济激犄玑畸畿疾瘠矶祭积稷稽笄笈箕籍级纪继绩缉羁肌脊芨芰荠蒺蓟
ji蕺藉虮觊计讥记诘赍跻跽辑迹际集霁饥骥髻鲚鲫鸡麂齑
jia价伽佳假加嘉夹嫁家岬恝戛架枷浃珈甲痂瘕稼笳胛茄荚葭蛱袈袷贾跏迦郏钾铗镓颊驾
jian件俭健僭兼减剑剪囝坚奸尖建戋戬拣捡搛枧柬检楗歼毽涧渐湔溅煎牮犍监睑硷碱笕笺简箭缄
jian缣翦肩腱舰艰茧荐菅蒹裥见謇谏谫贱趼践踺蹇鉴锏键间鞯饯鲣鹣
jiang僵匠奖姜将桨江洚浆犟疆礓糨绛缰耩茳蒋讲豇酱降
jiao交佼侥僬剿叫噍姣娇峤徼挢搅教敫椒浇湫焦狡皎矫礁窖绞缴胶脚艽茭蕉蛟角跤轿较郊酵醮铰 jiao饺骄鲛鹪
jie介借劫卩喈嗟姐婕孑届戒截拮捷接揭杰桀洁界疖疥皆睫碣秸竭结羯节芥蚧街解讦诫阶颉骱鲒
jin仅今劲卺噤堇妗尽巾廑斤晋槿津浸烬瑾矜禁筋紧缙荩衿襟觐谨赆近进金钅锦靳馑
jing井京儆兢净刭境婧弪径惊憬敬旌景晶泾獍痉睛竞竟粳精经肼胫腈茎荆菁警迳镜阱靓靖静颈鲸
jiong冂扃炅炯窘迥 jiu久九僦厩咎啾就揪救旧柩桕灸玖疚究纠臼舅赳酒阄韭鬏鸠鹫
ju举俱倨具剧句咀局居屦巨惧拒拘据掬桔椐榉榘橘沮炬犋狙琚疽矩窭聚苣苴莒菊菹裾讵趄距踞
ju踽遽醵钜锔锯雎鞠鞫飓驹龃 juan倦卷娟捐桊涓狷眷绢蠲鄄锩镌隽鹃
jue倔决劂厥噘噱嚼孓崛抉掘撅攫桷橛爝爵獗珏矍绝蕨觉觖诀谲蹶镢 jun俊军君均峻捃浚皲竣菌郡钧骏麇
ka佧卡咔咖喀胩 kai凯剀垲开忾恺慨揩楷蒈铠锎锴 kan侃刊勘坎堪戡槛看瞰砍莰龛 kang亢伉康慷扛抗炕糠钪闶
kao尻拷栲烤犒考铐靠 ke克刻可嗑坷壳客岢恪柯棵氪渴溘珂疴瞌磕科稞窠缂苛蝌课轲钶锞颏颗骒髁
ken啃垦恳肯裉龈 keng吭坑铿 kong倥孔崆恐控空箜 kou口叩寇扣抠眍筘芤蔻 ku刳哭喾堀库枯窟绔苦裤酷骷
kua侉垮夸挎胯跨 kuai侩哙块快狯筷脍蒯郐 kuan宽款髋 kuang况匡哐圹夼旷框狂眶矿筐纩诓诳贶邝
kui亏匮喟喹夔奎岿悝愦愧揆暌溃盔睽窥篑聩葵蒉蝰跬逵隗馈馗魁 kun困坤悃捆昆琨醌锟阃髡鲲 kuo廓扩括蛞适阔
la剌啦喇垃拉旯瘌砬腊蜡辣邋 lai崃徕来涞濑癞睐籁莱赉赖铼
lan兰婪岚懒拦揽斓栏榄滥漤澜烂篮缆罱蓝褴览谰镧阑 lang啷廊朗榔浪狼琅稂莨蒗螂郎锒阆
lao佬劳唠姥崂捞栳涝潦烙牢痨老耢酪醪铑铹 le乐了仂叻泐肋鳓 lei儡勒嘞垒嫘擂檑泪磊类累缧羸耒蕾诔酹镭雷
leng冷塄愣棱楞 li丽例俐俚俪傈利力励历厉厘吏呖哩唳喱坜娌嫠戾李枥栎栗梨沥溧漓澧犁狸猁理璃疠疬痢砺砾
li礼离立笠篥篱粒粝缡罹苈荔莅莉蓠藜蛎蜊蠡詈跞轹逦郦醴里锂隶雳骊鲡鲤鳢鹂黎黧 lia俩
lian奁帘廉怜恋敛楝殓涟潋濂炼琏练联脸臁莲蔹蠊裢裣连链镰鲢 liang两亮凉墚晾梁椋粮粱良谅踉辆量魉
liao僚嘹寥寮尥廖撂撩料燎獠疗缭聊蓼辽钌镣鹩 lie冽列劣咧埒捩洌烈猎裂趔躐鬣
lin临凛吝啉嶙廪懔拎林檩淋琳瞵磷粼膦蔺赁躏辚遴邻霖鳞麟
ling令伶凌另呤囹岭柃棂泠灵玲瓴绫羚翎聆苓菱蛉酃铃陵零领鲮龄
liu六刘旒柳榴流浏溜熘琉留瘤硫绺遛鎏锍镏馏骝鹨 long咙垄垅拢栊泷珑癃砻窿笼聋胧茏陇隆龙
lou偻喽娄嵝搂楼漏瘘篓耧蒌蝼镂陋髅
lu侣卢卤吕噜垆屡履庐录律戮捋掳撸旅栌榈橹氇氯泸渌滤漉潞炉率璐碌禄稆簏绿缕胪膂舻芦虏
lu虑褛赂路轳辂辘逯铝镥闾陆露颅驴鲁鲈鸬鹭鹿麓 luan乱卵娈孪峦挛栾滦脔銮鸾 lue掠略锊
lun仑伦囵抡沦纶论轮 luo倮摞椤泺洛漯猡珞瘰箩络罗脶荦萝落螺蠃裸逻锣镙雒骆骡
ma吗唛嘛妈嬷杩犸玛码蚂蟆马骂麻 mai买劢卖埋脉荬迈霾麦 man墁幔慢曼满漫熳瞒缦蔓蛮螨谩蹒镘鞔颟馒鳗
mang忙氓漭盲硭芒茫莽蟒邙 mao冒卯峁帽懋旄昴毛泖牦猫瑁瞀矛耄茂茅茆蝥蟊袤貌贸铆锚髦 me么
mei妹媒媚寐嵋昧枚梅楣每没浼湄煤猸玫眉美莓袂酶镁镅霉魅鹛 men们懑扪焖钔门闷
meng勐孟懵朦梦檬猛甍盟瞢礞艋艨萌蒙虻蜢蠓锰
mi冖咪嘧宓密幂弥弭敉汨泌猕眯祢秘米糜糸縻脒芈蘼蜜觅谜谧迷醚靡麋 mian免冕勉娩宀棉沔渑湎眄眠绵缅腼面黾
miao喵妙庙描杪淼渺眇瞄秒缈苗藐邈鹋 mie乜咩灭篾蔑蠛 min岷悯愍抿敏民泯珉皿缗苠闵闽鳘
ming冥名命明暝溟瞑茗螟酩铭鸣 miu谬 mo万墨嫫寞抹摩摸摹末模殁沫漠瘼磨秣耱膜茉莫蓦蘑谟貊貘镆陌馍魔麽默
mou侔哞某牟眸缪蛑谋鍪 mu亩仫募坶墓姆幕慕拇暮木母毪沐牡牧目睦穆苜钼 n嗯 na呐哪娜拿捺纳肭衲那钠镎
nai乃奈奶柰氖耐艿萘鼐 nan南喃囡楠男腩蝻赧难 nang囊囔攮曩馕 nao呶垴孬恼挠淖猱瑙硇脑蛲铙闹 ne呢疒讷
nei内馁 nen嫩恁 neng能 ni伲你倪匿坭妮尼怩拟旎昵泥溺猊睨腻逆铌霓鲵 nian埝年廿念拈捻撵碾蔫辇辗鲇鲶黏
niang娘酿 niao嬲尿脲茑袅鸟 nie啮嗫孽捏涅聂臬蘖蹑镊镍陧颞 nin您 ning佞凝咛宁拧柠泞狞甯聍
niu妞忸扭牛狃纽钮 nong侬农哝弄浓脓 nou耨 nu努女奴孥弩怒恧胬衄钕驽 nuan暖 nue疟虐 nuo傩喏懦挪搦糯诺锘
o哦喔噢 ou偶呕怄欧殴沤瓯耦藕讴鸥 pa啪帕怕杷爬琶筢耙葩趴 pai俳哌徘拍排派湃牌蒎
pan判叛拚攀泮潘爿畔盘盼磐蟠袢襻 pang乓庞旁滂耪胖螃逄 pao刨匏咆庖抛泡炮狍疱脬袍跑
pei佩呸培帔旆沛胚裴赔辔配醅锫陪霈 pen喷湓盆 peng嘭堋彭怦抨捧朋棚澎烹砰硼碰篷膨蓬蟛鹏
pi丕仳僻劈匹啤噼圮坯埤媲屁庀批披擗枇毗淠琵甓疋疲痞癖皮睥砒纰罴脾芘蚍蜱譬貔辟邳郫铍 pi陂陴霹鼙
pian偏片犏篇翩胼谝蹁骈骗 piao剽嘌嫖殍漂瓢瞟票缥螵飘 pie丿撇氕瞥苤 pin品姘嫔拼榀牝聘贫频颦
ping乒俜凭坪娉屏平枰瓶苹萍评鲆 po剖叵坡婆泊泼珀皤破笸粕迫鄱钋钷颇魄 pou剖掊裒
pu仆匍噗圃扑攴攵普曝朴氆浦溥濮瀑璞脯莆菩葡蒲谱蹼铺镤镨
qi七乞亓企俟其凄启嘁器圻奇契妻屺岂岐崎弃憩戚旗期杞柒栖桤棋槭欺歧气汔汽沏泣淇漆琦琪
qi畦砌碛祁祈祺綦綮绮耆脐芑芪萁萋葺蕲蛴蜞讫起蹊迄颀骐骑鳍麒齐 qia恰掐洽葜袷髂
qian乾仟佥倩凵前千堑岍嵌悭愆慊扦掮搴椠欠歉浅潜牵签箝缱肷芊芡茜虔褰谦谴迁遣钎钤钱钳铅 qian阡骞黔
qiang丬呛墙嫱强戕戗抢枪樯炝羌羟腔蔷蜣襁跄锖锵镪
qiao乔侨俏劁峭巧悄愀憔撬敲桥樵橇瞧硗窍缲翘荞诮谯跷锹鞒鞘 qie且切妾怯惬挈窃箧郄锲
qin亲侵勤吣嗪噙寝揿擒檎沁溱琴禽秦芩芹螓衾钦锓 qing倾卿圊庆情擎晴檠氢氰清磬箐罄苘蜻謦请轻青顷鲭黥
qiong琼穷穹筇芎茕蛩跫邛銎 qiu丘俅囚巯楸求泅犰球秋糗虬蚯蝤裘赇逑遒邱酋鳅鼽
qu劬区去取娶屈岖曲朐氍渠璩癯瞿磲祛蕖蘧蛆蛐蠼衢觑诎趋趣躯阒驱鸲麴黢龋
quan全券劝圈悛拳权泉犬犭畎痊筌绻荃蜷诠辁醛铨颧鬈 que却悫榷瘸确缺阕阙雀鹊 qun群裙逡 ran冉染然燃苒蚺髯
rang嚷壤攘瓤禳穰让 rao娆扰桡绕荛饶 re惹热 ren人亻仁仞任刃壬妊忍稔纫荏葚衽认轫韧饪 reng仍扔 ri日
rong冗容嵘戎榕溶熔狨绒肜茸荣蓉蝾融 rou揉柔糅肉蹂鞣 ru乳儒入嚅如孺汝洳溽濡缛茹蓐薷蠕褥襦辱铷颥
ruan朊软阮 rui枘瑞睿芮蕊蕤蚋锐 run润闰 ruo偌弱箬若 sa仨卅挲撒洒脎萨飒 sai噻塞腮赛鳃
san三伞叁散毵糁馓 sang丧嗓搡桑磉颡 sao埽嫂扫搔瘙缫臊骚鳋 se啬涩瑟穑色铯 sen森 seng僧
sha傻刹厦唼啥杀歃沙煞痧砂纱莎裟铩霎鲨 shai晒筛酾
shan删剡善埏姗嬗山彡扇擅杉汕潸煽珊疝缮膳膻舢芟苫蟮衫讪赡跚鄯钐闪陕骟鳝
shang上伤商垧墒尚晌殇熵绱裳觞赏 shao劭勺哨少捎杓梢潲烧稍筲绍艄芍苕蛸邵韶
she佘厍奢射慑摄歙涉滠猞畲社舌舍蛇设赊赦麝 shei谁
shen什伸呻哂娠婶审慎椹沈深渖渗甚申矧砷神绅肾胂莘蜃诜谂身 sheng剩升圣声嵊牲生甥盛省眚笙绳胜
shi世事仕似使侍势匙十史嗜噬埘士失始实室尸屎市师式弑恃拭拾施时是柿氏湿炻狮矢石示礻筮
shi舐莳蓍虱蚀螫视誓识试诗谥豉豕贳轼适逝释铈食饣饰驶鲥鲺 shou兽受售守寿手扌授收狩瘦绶艏首
shu书倏叔塾墅姝孰属庶恕戍抒摅数暑曙术束枢树梳殊殳毹沭淑漱澍熟疏秫竖纾署腧舒菽蔬薯蜀 shu赎输述黍鼠
shua刷唰耍 shuai帅摔甩蟀衰 shuan拴栓涮闩 shuang双孀爽霜 shui水氵睡税 shun吮瞬舜顺
shuo妁搠朔槊烁硕蒴说铄 si丝兕厮厶司咝嗣嘶四姒寺巳思撕斯死汜泗澌祀私笥纟缌耜肆蛳锶饲驷鸶
song凇宋崧嵩忪怂悚松淞竦耸菘讼诵送颂 sou叟嗖嗽嗾搜擞溲瞍艘薮螋锼飕馊
su俗僳嗉塑夙宿愫涑溯稣簌粟素肃苏蔌觫诉谡速酥 suan狻算蒜酸 sui岁濉燧眭睢碎祟穗绥荽虽谇遂邃隋随隧髓
sun孙损榫狲笋荪隼飧 suo唆唢嗍嗦娑所桫梭琐睃索缩羧蓑锁 ta他塌塔她它拓挞榻沓溻獭趿踏蹋遢铊闼鳎
tai台太态抬汰泰炱肽胎苔薹跆邰酞钛鲐 tan叹坍坛坦忐探摊昙檀毯滩潭炭痰瘫碳袒覃谈谭贪郯钽锬
tang倘傥唐堂塘帑搪棠樘汤淌溏烫瑭糖羰耥膛螗螳趟躺醣铴镗饧 tao啕套掏桃洮涛淘滔绦萄讨逃陶韬饕鼗
te忑忒慝特铽 teng滕疼腾藤誊 ti体倜剃剔啼嚏堤屉悌惕提替梯涕绨缇荑裼踢蹄逖醍锑题鹈
tian填天忝恬掭殄添甜田畋腆舔阗 tiao佻挑条眺祧窕笤粜蜩跳迢髫鲦龆 tie帖萜贴铁餮
ting亭停厅听婷庭廷挺梃汀烃町艇莛葶蜓霆 tong仝佟僮同嗵彤恸捅桐桶潼痛瞳砼童筒统茼通酮铜
tou亠偷头投透钭骰 tu兔凸吐图土堍屠徒涂秃突荼菟途酴钍 tuan团彖抟湍疃 tui推煺腿蜕褪退颓
tun吞屯暾氽臀豚饨 tuo乇佗唾坨妥庹托拖柝椭橐沱沲砣箨脱跎酡陀驮驼鸵鼍 wa佤哇娃娲挖洼瓦腽蛙袜 wai外崴歪
wan万丸剜婉完宛弯惋挽晚湾烷玩琬畹皖碗纨绾脘腕芄菀蜿豌顽 wang亡妄往忘惘旺望枉汪王网罔辋魍
wei为伟伪位偎卫危味唯喂囗围圩委威娓尉尾嵬巍帏帷微惟慰未桅沩洧涠渭潍炜煨猥猬玮畏痿纬
wei维胃艉苇萎葳蔚薇诿谓軎违逶闱隈隗韦韪魏鲔 wen刎吻文汶温玟璺瘟稳紊纹蚊问闻阌雯 weng嗡瓮翁蓊蕹
wo倭卧幄我挝握斡沃涡渥硪窝肟莴蜗龌
wu乌五仵伍侮兀务勿午吴吾呒呜唔圬坞妩婺寤屋巫庑忤怃悟戊捂无晤杌梧武毋污浯焐物牾痦舞
wu芜芴蜈诬误迕邬鋈钨阢雾骛鹉鹜鼯
xi习僖兮吸唏喜嘻夕奚媳嬉屣希席徙息悉惜戏昔晰曦析樨檄欷汐洗浠淅溪烯熄熙熹牺犀玺皙矽
xi硒禊禧稀穸粞系细羲翕膝舄舾菥葸蓰蜥螅蟋袭西觋郗醯铣锡阋隙隰饩鼷
xia下侠匣吓夏峡暇柙狎狭瑕瞎硖罅虾辖遐霞黠
xian仙先冼县咸娴嫌宪岘弦掀显暹氙涎燹猃献现痫祆筅籼纤线羡腺舷苋莶藓蚬衔贤跣跹酰锨闲限
xian险陷霰馅鲜鹇 xiang乡享像厢向响巷庠想橡湘相祥箱缃翔芗葙蟓襄详象镶项飨饷香骧鲞
xiao哓哮啸嚣孝宵小崤效晓枭枵校消淆潇硝笑筱箫绡肖萧逍销霄骁魈
xie些亵偕写勰协卸屑廨懈挟携撷斜械楔榍榭歇泄泻渫瀣燮獬绁缬胁薤蝎蟹谐谢躞邂邪鞋
xin信囟心忄忻新昕欣歆芯薪衅辛鑫锌馨 xing兴刑型姓幸形性悻惺擤星杏猩硎腥荇荥行邢醒陉
xiong兄凶匈汹熊胸雄 xiu休修咻嗅岫庥朽溴秀绣羞袖貅锈馐髹鸺
xu勖叙吁嘘墟婿序徐恤戌旭栩洫溆煦盱糈絮绪续胥蓄蓿虚许诩酗醑需须顼
xuan儇喧宣悬揎旋暄楦泫渲漩炫煊玄璇痃癣眩碹绚萱谖轩选铉镟 xue削学泶穴薛血谑踅雪靴鳕
xun勋埙寻峋巡巽徇循恂旬曛殉汛洵浔熏獯窨荀荨蕈薰训讯询迅逊醺驯鲟
ya丫亚伢压吖呀哑垭娅岈崖押揠桠氩涯牙琊痖睚砑芽蚜衙讶轧迓雅鸦鸭
yan严俨偃兖厌厣咽唁堰奄妍嫣宴岩崦延彦恹掩晏檐沿淹湮滟演炎烟焉焰焱燕琰盐眼研砚筵罨胭
yan腌艳芫菸蜒衍言讠谚谳赝郾鄢酽闫阉阎雁颜餍验魇鼹
yang仰佯养央徉怏恙扬杨样殃氧泱洋漾炀烊疡痒秧羊蛘阳鞅鸯
yao吆咬夭妖姚尧崾幺徭摇曜杳爻珧瑶窈窑繇耀肴腰舀药要谣轺遥邀钥鳐鹞
ye业也冶叶噎夜掖揶晔曳椰液烨爷耶腋谒邺野铘靥页
yi一义乙亦亿以仪伊佚佾依倚刈劓医呓咦咿噫圯埸壹夷奕姨宜屹峄嶷已异弈弋彝役忆怡怿悒意
yi懿抑挹揖旖易椅欹殪毅沂溢漪熠猗疑疫痍瘗癔益眙矣移绎缢羿翊翌翳翼肄胰臆舣艺苡薏蚁蜴
yi衣衤裔议译诒诣谊贻轶迤逸遗邑酏钇铱镒镱颐饴驿黟
yin印吟吲喑因垠堙夤姻寅尹廴引殷氤洇淫狺瘾胤茚茵荫蚓鄞铟银阴隐霪音饮
ying嘤婴媵嬴应影撄映楹樱滢潆瀛瑛璎瘿盈硬缨罂膺英茔荧莹莺萤营萦蓥蝇赢迎郢颍颖鹦鹰 yo哟唷
yong佣俑勇咏喁墉壅庸恿慵拥永泳涌用甬痈臃蛹踊邕镛雍饔鳙
you优佑侑卣又友右呦囿宥尢尤幼幽忧悠攸有柚油游牖犹猷由疣莜莠莸蚰蚴蝣诱邮酉釉铀铕鱿黝 you鼬
yu与予于伛余俞俣喻圄圉域妤妪娱宇寓屿峪嵛庾御愈愉愚揄於昱榆欤欲毓浴淤渔渝煜燠狱狳玉
yu瑜瘀瘐盂禹禺窬窳竽纡羽聿肀育腴臾舁舆芋萸蓣虞蜮蝓裕觎誉语谀谕豫迂逾遇郁钰阈隅雨雩
yu预饫馀驭鬻鱼鹆鹬龉 yuan元冤原员园圆垣垸塬媛怨愿掾援橼沅渊源爰猿瑗眢箢缘苑螈袁辕远院鸢鸳鼋
yue刖岳悦曰月樾瀹粤约越跃钺阅龠 yun云允匀孕恽愠昀晕殒氲熨狁筠纭耘芸蕴运郓郧酝陨韫韵 za匝咂咋拶杂砸
zai再哉在宰崽栽灾甾载 zan咱攒昝暂瓒簪糌赞趱錾 zang奘脏臧葬赃驵 zao凿唣噪早枣澡灶燥皂糟藻蚤躁造遭
ze仄则啧帻择昃泽笮箦舴责赜迮 zei贼 zen怎谮 zeng增憎甑缯罾赠锃
zha乍吒咤哳喳扎揸札柞栅楂榨渣炸痄眨砟蚱诈铡闸齄 zhai债宅寨摘斋瘵砦窄
zhan占展崭战搌斩旃栈毡沾湛盏瞻站粘绽蘸詹谵 zhang丈仉仗嫜嶂帐幛张彰掌杖樟涨漳獐璋瘴章胀蟑账鄣长障
zhao兆召啁找招昭棹沼照爪笊罩肇诏赵钊 zhe哲折摺柘浙着磔者著蔗蛰蜇褶谪赭辄辙这遮锗鹧
zhen侦圳振斟朕枕桢榛浈珍甄畛疹真砧祯稹箴缜胗臻蓁诊贞赈轸针镇阵震鸩
zheng争峥帧征徵怔拯挣政整正狰症睁筝蒸证诤郑钲铮
zhi之侄值制卮只吱咫址埴夂峙帙帜彘徵志忮执指挚掷摭支旨智枝枳栀栉桎植止殖汁治滞炙痔痣
zhi直知祉祗秩稚窒絷纸织置职肢胝脂膣至致芝芷蛭蜘觯豸质贽趾跖踬踯轵轾郅酯陟雉骘鸷黹
zhong中仲众冢忠盅种终肿舯螽衷踵重钟锺 zhou周咒妯宙州帚昼洲皱籀粥纣绉肘胄舟荮诌轴酎骤
zhu丶主伫住侏助嘱拄朱杼柱株槠橥注洙渚潴炷烛煮猪珠疰瘃瞩祝竹竺筑箸翥舳苎茱蛀蛛诛诸贮
zhu躅逐邾铢铸驻麈 zhua抓 zhuai拽 zhuan专啭撰砖篆赚转颛馔 zhuang壮妆庄撞桩状装 zhui坠惴缀缒赘追锥隹骓
zhun准窀肫谆 zhuo倬卓啄拙捉擢斫桌浊浞涿濯灼禚茁诼酌镯
zi仔兹咨姊姿子字孜孳嵫恣梓淄渍滋滓眦秭笫籽粢紫缁耔自觜訾谘赀资趑辎锱髭鲻龇 zong偬宗总棕粽纵综腙踪鬃
zou奏揍楱诹走邹鄹陬驺鲰 zu俎卒族祖租组诅足镞阻 zuan攥纂缵躜钻 zui嘴最罪蕞醉 zun尊撙樽遵鳟
zuo佐作做唑坐左座怍昨琢祚胙阼
"""

# kJapaneseKun and kJapaneseOn: a character in level 1 of JIS X 0208, then its readings.
JAPANESE = """
一hitotsu,hitotabi,hajime,ichi,itsu 丁hinoto,ataru,yoboro,tei,chou,tou
七nanatsu,nanatabi,shichi,shitsu 万yorozu,man,ban 丈take,dake,jou,chou 三mitsu,mitabi,san
上ue,kami,noboru,jou,shou 下shita,shimo,moto,ka,ge 不sezu,niarazu,inaya,fu,bu,futsu,hi
与ataeru,kumisuru,tomoni,yo 丑ushi,chuu,chu 且katsu,sha,sho 世yo,se,sei 丘oka,kyuu 丙hinoe,hei,hyou
丞sukuu,tasukeru,shou,jou 両futatsu,ryou 並nami,naraberu,narabini,hei 中naka,uchi,ataru,chuu
串kushi,tsuranuku,sen,kan 丸marui,marumeru,tama,gan 丹aka,ni,tan 主nushi,omo,aruji,shu,su
乃sunawachi,no,dai,ai,nai 久hisashii,kyuu,ku 之yuku,kore,no,shi 乍tachimachi,nagara,saku,sa
乎yo,kana,ka,ko 乏toboshii,bou 乗noru,noseru,jou,shou 乙kinoto,oto,otsu 九kokonotsu,kyuu,ku
乞kou,koi,kotsu,ki 也nari,mata,ya 乱midareru,osameru,midasu,ran 乳chichi,chi,nyuu
乾kawaku,kawakasu,inui,kan,ken,gen 亀kame,ki,kyuu,kin 了owaru,tsuini,ryou 予ataeru,arakajime,yo,sha
争arasou,arasoi,ikadeka,sou 事koto,tsukau,kototosuru,ji,shi 二futatsu,futatabi,ni,ji 云iu,un
互tagai,go,ko 五itsutsu,go 井i,ido,sei,shou 亘motomeru,watari,sen,kan,kou 亙wataru,watari,kou
些isasaka,sa,sha 亜tsugu,a,atsu,ou 亡nai,nakunaru,horobiru,bou,mou 交majiwaru,majiru,kau,kou,kyou
亥i,gai,kai 亦mata,eki,yaku 亨tatematsuru,tooru,kyou,kou,hou 享susumeru,ukeru,kyou
京miyako,kyou,kei,kin 亭azumaya,tei,chou,chin 亮akiraka,suke,ryou 人hito,jin,nin
什kumi,tou,majiru,shuu,juu 仁hito,itsukushimu,jin,nin,ni 仇ada,kataki,kyuu,gu 今ima,kon,kin
介tasukeru,suke,kai 仏hotoke,butsu 仔taeru,shi,sai 仕tsukaeru,tsukamatsuru,shi,ji 他hoka,ta
付tsukeru,ataeru,tsuku,fu 仙sennin,sento,sen 仝onaji,dou 代kawaru,yo,shiro,dai,tai
令iitsuke,osa,rei,ryou 以omou,yueni,motte,i 仮kari,kariru,karini,ka,ke 仰aogu,oose,aoru,gyou,kou
仲naka,chuu 件kudari,kudan,ken 任makaseru,ninau,taeru,nin 企kuwadateru,kuwadate,ki
伊kore,kare,tada,i 伍kumi,itsutsu,go 伎waza,ki,gi 伏fuseru,shitagau,fuku,fuu,buku
伐kiru,utsu,hokoru,batsu 休yasumu,ikou,yameru,kyuu,ku 会au,atsumaru,kai,e
伝tsutaeru,tsutae,tsutawaru,den,ten 伯osa,hatagashira,haku,ha 伴tomonau,tomo,han,ban
伶wazaogi,rei,ryou 伸nobiru,nobasu,shin 伺ukagau,ukagai,shi 似niru,ji 伽togi,kya,ka,ga
佃tsukuda,ten,den 但tadashi,tada,tan,dan 位kurai,kuraisuru,i 低hikui,tei 住sumu,todomaru,yamu,juu
佐tasuke,tasukeru,suke,sa 佑tasukeru,yuu,u 体karada,tei,tai,hon 何nani,nanzo,izuku,ka,ga
余amaru,ware,amari,yo 作tsukuru,tsukuri,nasu,saku,sa 佳yoi,ka 併awaseru,narabu,shikashi,hei
佼utsukushii,kou,kyou 使tsukau,tsukai,shi 侃tsuyoi,kan 例tatoeru,tagui,tameshi,rei,retsu
侍samurai,haberu,saburau,ji 供sonaeru,tomo,sonae,kyou,ku 依yoru,i,e 侠otokodate,kyan,kyou 価atai,ka
侭kotogotoku,mama,jin 侮anadoru,anadori,bu 侯mato,kimi,kou 侵okasu,shin 侶tomo,ryo,ro
便tayori,sunawachi,ben,bin 係kakaru,tsunagari,kakawaru,kei 促unagasu,semaru,soku 俄niwaka,ga
俊sugureru,shun 俗narawashi,zoku 保tamotsu,yasunjiru,ho,hou 信makoto,tayori,makaseru,shin 俣mata
修osameru,shuu,shu 俳wazaogi,hai 俵tawara,hyou 俸fuchi,hou 俺ore,en 倉kura,sou 個ko,ka
倍somuku,masu,bai 倒taoreru,taosu,sakasama,tou 倖saiwai,kou 候sourou,ukagau,saburau,kou
借kariru,kari,tatoi,shaku,sha,seki 倣narau,hou 値ne,atai,au,chi,choku 倦tsukareru,umu,ken
倫tagui,tsuide,michi,rin 倭shitagau,yamato,i,wa 倶tomoni,ku 倹tsuzumayaka,ken 偉erai,i
偏katayoru,hitoeni,hen 停todomaru,tei,chou,jou 健sukoyaka,takeshi,shitataka,ken
偲shinobu,shinobi,shi,sai 側kawa,katawara,sobameru,soku,shoku 偵ukagau,tei 偶tagui,tamatama,guu,gou
偽itsuwaru,nise,itsuwari,gi,ka 傍katawara,sou,bou,hou 傑sugureru,ketsu 傘kasa,san
備sonaeru,sonawaru,sonae,bi 催moyoosu,unagasu,moyooshi,sai 傭yatou,atai,hitoshii,you,chou 債kari,sai
傷kizu,itamu,shou 傾katamuku,katamukeru,kutsugaesu,kei 僅wazukani,wazuka,kin 働hataraku,hataraki,dou
像katachi,katadoru,zou,shou 僑takai,kyou 僕shimobe,yatsugare,boku 僚tomo,tsukasa,ryou 僧bouzu,sou
僻higamu,heki,hi,hei 儀yoi,nori,gi 億oshihakaru,oku,yoku 儒yawaraka,uruosu,shitagau,ju
償tsugunau,tsugunai,shou 優yasashii,sugureru,wazaogi,yuu,u 儲soe,takuwaeru,moukeru,cho
允makoto,yurusu,jou,in 元moto,koube,gen,gan 兄ani,e,kei,kyou 充ateru,michiru,mitasu,juu,shuu
兆kizasu,uranai,kizashi,chou,jou 兇osoreru,kyou 先saki,sakinjiru,mazu,sen 光hikaru,hikari,kou
克katsu,yoi,yoku,koku 免manukareru,yurusu,men,ben 兎usagi,to 児ko,ji,ni,gei 党nakama,mura,tou
兜kabuto,tou 入iru,hairu,nyuu,ju,juu 全mattaku,mattai,mattousuru,zen,sen 八yatsu,yatabi,hachi,hatsu
公ooyake,kimi,kou 六mutsu,mutabi,roku,riku 共tomo,tomoni,domo,kyou 兵tsuwamono,ikusa,hei,hyou
其sono,sore,ki,gi 具sonaeru,sonae,tsubusani,gu,ku 典nori,tsukasadoru,sakan,ten 兼kaneru,kanete,ken
内uchi,iru,ireru,dai,nai 円marui,maru,en 冊fumi,satsu,saku 再futatabi,sai,sa 冒okasu,oou,bou
冗muda,jou 写utsusu,utsushi,sha 冠kanmuri,kan 冥kurai,mei 冨tomu,fu,fuu 冬fuyu,tou
冴kooru,hieru,saeru,go 冶iru,ya 冷hieru,tsumetai,sameru,rei 凄samui,susamajii,sugoi,sei
准nazoraeru,jun,shun 凋shibomu,ochibureru,chou 凌shinogu,ryou 凍kooru,kogoeru,tou 凝koru,korasu,gyou
凡subete,oyoso,bon,han 処oru,tokoro,sho 凧tako 凪nagu,nagi 凱kachidoki,yawaragu,gai,kai 凶warui,kyou
凸deru,totsu 凹kubomu,kubomi,ou 出deru,dasu,shutsu,sui 函ireru,hako,kan 刀katana,tou
刃ha,yaiba,kiru,jin 分wakeru,wakaru,wakareru,bun,fun,bu 切kiru,kire,kiri,setsu,sai 刈karu,kari,gai
刊kezuru,kizamu,kan 刑nori,shioki,kei,gyou 列tsuraneru,retsu,rei 初hajime,hatsu,ui,sho,so
判wakeru,han,ban 別wakareru,wakeru,wakare,betsu,bechi 利kiku,yoi,surudoi,ri 到itaru,tou 制osaeru,sei
刷suru,haku,hake,satsu 券warifu,tegata,ken 刺sasu,soshiru,toge,shi,seki 刻kizamu,kizami,toki,koku
剃soru,tei 則nori,nottoru,sunawachi,soku 削kezuru,saku,shou 前mae,susumu,zen,sen 剖waru,bou
剛tsuyoi,kowai,gou 剣tsurugi,ken 剤soroeru,mazeru,zai,sui 剥hagu,muku,hageru,haku 副sou,soe,fuku
剰amaru,amari,amatsusae,jou 割waru,saku,wareru,katsu 創kizu,hajimeru,sou 劃wakatsu,kaku
劇hageshii,geki,keki,gyaku 劉korosu,ru,ryuu 力chikara,tsutomeru,rikimu,ryoku,riki 功isao,kou
加kuwaeru,kuwawaru,kuwaete,ka 劣otoru,retsu 助tasukeru,suke,jo,sho 努tsutomeru,yume,do
劫obiyakasu,gou,kyou,kou 励hagemu,hagemasu,rei 労tsukareru,negirau,itawaru,rou
効kiku,narau,itasu,kou 劾sabaku,shirabega,tsutomeru,gai 勃niwakani,okoru,botsu,hotsu
勅imashimeru,mikotonori,choku 勇isamashii,isamu,yuu 勉tsutomeru,ben 動ugoku,ugokasu,ugoki,dou
勘kangaeru,kan 務tsutomeru,tsutome,mu 勝katsu,masaru,taeru,shou 募tsunoru,bo,mo 勢ikioi,sei,se
勤tsutomeru,tsutome,kin,gon 勧susumeru,kan 勲isao,kun 勺shaku 勾nozoku,magaru,kagi,kou
勿nashi,nakare,butsu,botsu,mochi 匁monme 匂niou,nioi 包tsutsumu,tsutsumi,hou
化bakeru,kawaru,bakasu,ka,ke 北kita,nigeru,hoku,hai 匙saji,shi,ji 匝meguru,sou 匠takumi,shou
匡tadasu,sukuu,kyou,ou 匪hako,katami,arazu,hi 匹tagui,taguu,hitsu,hiki 区ku,ou,kou 医iyasu,kusushi,i
匿kakureru,kakusu,toku 十tou,totabi,juu,jitsu 千chi,sen 升masu,noboru,shou 午uma,go
半nakaba,nakabasuru,han 卑hikui,iyashii,iyashimeru,hi 卒niwaka,owaru,tsuini,sotsu 卓sugureru,taku
協kanau,kyou 南minami,nan,dan 単hitoe,tan 博hiroi,hiromeru,haku,baku 卜uranau,uranai,boku
占shimeru,uranau,uranai,sen 卦urakata,ka,ke 卯u,bou 印shirushi,in 危ayaui,abunai,ayabumu,ki
即tsuku,sunawachi,moshi,soku,shoku 却shirizoku,shirizokeru,kaette,kyaku 卵tamago,ran,kon
卸orosu,oroshi,sha 卿kimi,kyou,kei 厄kurushimu,wazawai,yaku,ga,aku 厘mise,rin,ten 厚atsui,kou
原hara,moto,tazuneru,gen 厨kuriya,zu,chuu 厩umaya,kyuu 厭akiru,itou,en,ou,you
厳kibishii,ogosoka,itsukushi,gen,gon 去saru,kyo,ko 参mairu,majiwaru,mitsu,san,shin 又mata,yuu
叉mata,sha,sai,sa 及oyobu,oyobi,oyobosu,kyuu 友tomo,yuu 双futatsu,narabu,tagui,sou
反soru,kaesu,kaeru,han,tan,hon 収osameru,osamaru,shuu 叔oji,shuku 取toru,shu 受ukeru,uke,ju,shuu
叙tsuideru,tsuide,noberu,jo 叛somuku,han,ban 叡akiraka,ei 叢kusamura,muragaru,sou 口kuchi,kou,ku
古furui,inishie,ko 句ku,kou 叩tataku,tataki,kou 只tada,shi 叫sakebu,kyou 召mesu,shou
可yoi,beshi,bakari,ka,koku 台utena,yorokobu,dai,tai,i 叱shikaru,shitsu,shichi
史fubito,fumi,sakan,shi 右migi,tasukeru,u,yuu 叶kanau,kyou 号sakebu,yobina,gou
司tsukasadoru,tsukasa,shi 吃domoru,kitsu 各onoono,kaku 合au,awaseru,gou,katsu,gatsu
吉yoi,kichi,kitsu 吊tsurusu,tsuru,tsuri,chou 吋inchi,sun,tou 同onaji,tomoni,tomonisuru,dou,tou
名na,nanoru,nazukeru,mei,myou 后kimi,kisaki,kou,go 吏tsukasa,ri 吐haku,to
向muku,mukau,sakini,kou,kyou,shou 君kimi,kun 吟utau,naku,gin,kin 吠hoeru,hoe,hai,bai
否ina,inamu,arazu,hi 含fukumu,fukumeru,gan 吸suu,kyuu 吹fuku,sui 吻kuchisaki,fun,bun 吾ware,go
呂sebone,ryo,ro 呆oroka,akireru,bou,gai,hou 呈shimesu,tei 呉kure,kureru,go 告tsugeru,koku,kou
呑nomu,don,ton,ten 周mawari,amaneshi,meguru,shuu 呪norou,noroi,ju,shuu 味aji,ajiwau,mi,bi 呼yobu,ko
命inochi,oose,mikoto,mei,myou 咋kuu,kurau,kamu,saku,sa 和yawaragu,nagomu,nagoyaka,wa,ka
咲saku,warau,saki,shou 咳seki,gai 咽nodo,in,etsu 哀aware,awaremu,kanashii,ai 品shina,hin,hon
哉kana,ya,sai 員kazu,in,en 哨mihari,shou 哩wai,mairu,ri 哲akiraka,satoi,tetsu 唄uta,bai
唆sosonokasu,sa 唇kuchibiru,shin 唐kara,tou 唖oshi,a 唯tada,kore,yui,i 唱tonaeru,utau,uta,shou
唾tsuba,da 啄tsuibamu,taku 商akinau,shou 問tou,ton,mon,bun 啓hiraku,mousu,kei 善yoi,zen 喉nodo,kou
喋shaberu,tsuibamu,chou,tou 喚yobu,kan 喜yorokobu,yorokobi,ki,shi 喝shikaru,katsu,ai
喧kamabisushi,ken 喪mo,ushinau,horobiru,sou 喫kuu,nomu,kitsu,keki 喬takai,kyou,gyou 喰kuu,kui
営itonamu,itonami,ei 嗣tsugu,shi 嘆nageku,nageki,tan 嘉yomisuru,yoi,ka
嘗nameru,kokoromiru,katte,shou,jou 嘘fuku,uso,kyo 嘩kamabisushi,yakamashii,ka,ke 嘱tanomu,shoku
噂uwasa,son 噌kamabisushi,sou,so 噛kajiru,kami,gou 器utsuwa,ki 噴fuku,haku,fun 噸ton 噺hanashi
嚇odosu,kaku,ka 嚢fukuro,nou 囚toraeru,shuu 四yotsu,yotabi,shi 回mawasu,mawaru,kaeru,kai,e
因yoru,chinamu,yotte,in 団marui,katamari,dan,ton 困komaru,kurushimu,kon
囲kakomu,kakoi,kakou,muchi,i,tou 図hakaru,e,to,zu 固katameru,katame,katai,ko 国kuni,koku 圃hatake,ho
圏kakoi,ken 園sono,en,on 土tsuchi,do,to 圧osaeru,atsu 在aru,imasu,zai 圭tama,kei 地tsuchi,chi,ji
坂saka,han 均totonoeru,hitoshii,kin,in 坊machi,heya,tera,bou 坐suwaru,sozoroni,owasu,za
坑ana,ananisuru,kou 坤tsuchi,hitsujisaru,kon 坦taira,tan 坪tsubo,hei,hyou
垂tareru,tarasu,nannantosu,sui 型kata,kei 垢aka,haji,kou,ku,kiku 垣kaki,en
埋umeru,uzumeru,umaru,mai,bai 城shiro,kizuku,jou 埜no,sho,ya 域sakai,iki 埠tsuka,hatoba,fu
埴hani,shoku 執toru,toraeru,shitsu,shuu 培tsuchikau,bai,hou,hai 基motoi,moto,motozuku,ki
埼sai,saki,ki 堀hori,horu,ana,kutsu 堂takadono,sumai,dou,tou 堅katai,kataku,ken 堆uzutakai,tai,tsui
堕kuzusu,kuzureru,ochiru,da 堤tsutsumi,tei,shi 堪taeru,kan,tan 堰seki,seku,en
報shiraseru,mukuiru,hou 場ba,jou 堵kaki,to 堺sakai,kai 塀kaki,hei 塁toride,rui
塊katamari,tsuchikure,kai 塑deku,so 塔tera,oka,tou 塗nuru,doro,mamireru,to 塘tsutsumi,tou
塙katai,hanawa,kaku,kou 塚tsuka,chou 塞fusagu,michiru,toride,soku,sai 塩shio,en
填fusagu,uzumeru,ten,chin 塵chiri,jin 塾monbeya,manabiya,juku 境sakai,kyou,kei 墓haka,bo
増masu,fueru,fuyasu,zou,sou 墜ochiru,tsui 墨sumi,boku,moku 墳haka,fun 墾hiraku,kon 壁kabe,heki
壇ba,tokoro,taira,dan,tan 壊kowasu,yaburu,kowareru,kai 壌tsuchi,jou 壕hori,gou 士samurai,shi,ji
壬mizunoe,jin,nin 壮sakan,sou 声koe,sei,shou 壱hitotsu,ichi,itsu 売uru,bai,mai 壷tsubo,ko
変kawaru,kaeru,hen 夏natsu,ka,ge 夕yuu,yuube,seki 外soto,hoka,hazusu,gai,ge 夙tsutoni,hayai,shuku
多ooi,masaru,masani,ta 夜yo,yoru,ya 夢yume,kurai,yumemiru,mu 大ookii,hajime,ooini,tai,dai,ta
天ame,sora,ten 太futoi,hanahada,futoru,ta,tai 夫otto,otoko,sore,fu,fuu 央nakaba,ou
失ushinau,shitsu,itsu 夷tairageru,korosu,ebisu,i 奄oou,tachimachi,en 奇kushi,mezurashii,ayashii,ki
奈karanashi,na,dai 奉tatematsuru,hou,bu 奏kanaderu,susumeru,sou 契chigiru,kizamu,warifu,setsu,kei
奔hashiru,hon 套kasaneru,ooi,tou 奥oku,kuma,ou 奨susumeru,shou,sou 奪ubau,datsu 奮furuu,fun
女onna,me,musume,jo,nyo,nyou 奴yakko,yatsu,me,do,nu 好konomu,suku,yoi,kou 如gotoku,shiku,yuku,jo,nyo
妃kisaki,hi,hai 妄midari,midarini,bou,mou 妊haramu,nin,jin 妓wazaogi,ki,gi 妖namameku,you
妙wakai,tae,myou,byou 妥yasui,odayaka,da,ta 妨samatageru,bou 妬netamu,to 妹imouto,imo,mai
妻tsuma,meawaseru,sai 妾mekake,warawa,shou 姉ane,shi 始hajimeru,hajime,hajimaru,shi
姐ane,anego,so,sha 姑shuutome,oba,shibaraku,ko 姓kabane,sei,shou 委yudaneru,sue,kuwashii,i
姥uba,baba,bo,mo 姦midara,kashimashii,kan,ken 姪mei,oi,tetsu,chitsu 姫hime,ki 姶shizuka,ai,ou
姻totsugu,in 姿sugata,shi 威odosu,takeshi,i 娃utsukushii,a,ai 娘musume,jou,nyou 娠haramu,shin
娩umu,ben,han 娯tanoshimu,go,ku 娼asobime,shou 婁munashii,arai,osameru,rou,ru,rui 婆baba,ba
婚engumi,kon 婦yome,onna,fu 婿muko,sei 媒nakoudo,bai,mai,bou 媛hime,en 嫁totsugu,yome,ka,ke
嫉netamu,nikumu,shitsu 嫌kirau,utagau,ken,gen 嫡yotsugi,chaku,teki 嬉tanoshimu,ureshii,ki
嬢musume,jou 嬬yowai,sobame,tsuma,shu,ju,dou 嬰fureru,midorigo,ei 子ko,mi,otoko,shi,su
孔ana,hanahada,kou 字aza,umu,masu,ji 存tamotsu,aru,tou,son,zon 孜tsutomeru,shi 孝kou,kyou
孟kashira,hajime,mou,myou,man 季sue,toki,ki 孤minashigo,hitori,ko 学manabu,gaku 孫mago,son
宅ie,sumau,yake,taku 宇noki,ie,u 守mamoru,mori,mamori,shu,su 安yasui,yasunjiru,izukunso,an
宋sumai,oru,sou 完mattai,mattousuru,kan 宍shishi,niku 宏hiroi,kou 宕sugiru,tou
宗mune,tattobu,shuu,sou 官tsukasa,ooyake,kan 宙sora,chuu 定sadameru,sadamaru,sadame,tei,jou
宛atakamo,ate,zutsu,en 宜yoroshii,mube,gi 宝takara,hou 実mi,minoru,michiru,jitsu,shitsu
客maroudo,kyaku,kaku 宣noru,notamau,sen 室muro,heya,shitsu 宥yurusu,nadameru,yuu 宮miya,ie,kyuu,guu
宰tsukasadoru,tsukasa,sai 害sokonau,wazawai,nanzo,gai,katsu 宴utage,tanoshimu,en 宵yoi,shou
家ie,ya,uchi,ka,ke,ko 容ireru,yurusu,katachi,you 宿yadoru,yado,shuku,shuu 寂sabishii,sabi,jaku,seki
寄yoru,yoseru,yose,ki 寅tora,in 密shigeshi,hisoka,hisokani,mitsu 富tomu,tomi,fu,fuu
寒samui,samusa,kan 寓yoru,yoseru,kakotsukeru,guu,gyo 寛hiroi,yuruyaka,kutsurogu,kan
寝neru,mitamaya,yameru,shin 察shiru,miru,akiraka,satsu,sechi 寡yamome,sukunai,ka
寧yasui,mushiro,nanzo,nei,nyou 審tsumabiraka,shin 寮tsukasa,ryou 寵megumi,megumu,chou
寸hakaru,toki,ki,sun,son 寺tera,ji,shi 対mukau,narabu,aite,tai,tsui
寿kotobuki,hisashii,kotohogu,ju,juu,su,shuu 封sakai,tojiru,pondo,fuu,hou 専moppara,sen
射iru,ateru,sasu,sha,seki 将hikiiru,motte,masani,shou,sou 尉osaeru,yasunjiru,i
尊tattoi,toutoi,tattobu,son 尋tazuneru,hiro,tsune,jin 導michibiku,michibiki,dou 小chiisai,ko,o,shou
少sukunai,sukoshi,shibaraku,shou 尖togaru,surudoi,sen 尚kuwaeru,tattobu,negau,shou
尤togameru,toga,mottomo,yuu 尭takai,gyou 就tsuku,shuu,ju 尺monosashi,shaku,seki 尻shiri,kou
尼ama,ni,jitsu 尽tsukusu,tsukiru,kotogotoku,jin 尾o,bi 尿ibari,nyou 局tsubone,shikiru,kyoku
居iru,oru,oku,kyo,ki 屈kagamu,kagameru,kutsu 届todokeru,todoku,todoke,kai 屋ya,yane,oku
屍shikabane,shi 屑isagyoi,kuzu,setsu 展tsuraneru,noberu,nobiru,ten
属yakara,tsuku,sakan,zoku,shoku,shu 屠hofuru,to,cho 屡shibashiba,ru 層kasanaru,kasa,sou
履haku,kutsu,fumu,ri 屯tamurosuru,tamuro,ton,chun 山yama,san,sen 岐edamichi,ki,gi 岡oka,kou
岨ishama,soba,so,sho 岩iwa,gan 岬misaki,kou 岱kawariau,hajime,tai,dai 岳take,gaku 岸kishi,gan
峠touge 峡hazama,kyou,kou 峨takane,ikameshii,ga 峯mine,hou 峰mine,hou 島shima,tou
峻takai,kewashii,shun 崇takai,agameru,tattobu,suu,shuu 崎saki,kewashii,ki 崖gake,gai
崩kuzureru,kuzusu,hou 嵐arashi,ran 嵩takai,kasa,suu,shuu 嵯kewashii,takai,sa,shi 嶋shima,tou
嶺mine,rei,ryou 巌kewashii,iwao,gan 川kawa,sen 州su,shima,shuu 巡meguru,jun 巣su,sukuu,sou
工takumi,waza,tsukasa,kou,ku 左hidari,motoru,tasukeru,sa 巧takumi,satoi,kou 巨ookii,kyo
差sasu,tagau,tagai,shi,sa 己onore,tsuchinoto,ki,ko 巳mi,shi 巴tomoe,ha 巷chimata,kou 巻maku,kan,ken
巽tatsumi,son 巾fukin,ooi,haba,kin 市ichi,shi 布nuno,shiku,fu 帆ho,han 希mare,koinegau,ki
帖kakimono,jou,chou 帝mikado,tei,tai 帥hikiiru,sotsu,sui 師miyako,ikusa,osa,shi 席mushiro,seki
帯obi,obiru,tai 帰kaeru,totsugu,okuru,ki 帳tobari,hari,chou 常tsune,toko,tsuneni,jou,shou
帽boushi,bou,mou 幅haba,fuku,hyoku 幌horo,kou 幕oou,maku,baku 幡hata,han,hon 幣nusa,takara,zeni,hei
干hosu,hiru,okasu,kan 平taira,hira,hiratai,hei,hyou,ben 年toshi,minoru,yowai,nen
幸saiwai,shiawase,sachi,kou 幹miki,waza,kan 幻maboroshi,gen 幼osanai,you,yuu 幽kurai,kasuka,yuu
幾iku,kizashi,chikai,ki 庁yakusho,chou,tei 広hiroi,hiromeru,hirogeru,kou
庄inaka,murazato,sou,shou,hou 庇oou,kabau,hisashi,hi 床yuka,toko,yukashii,shou 序tsuide,noberu,jo
底soko,nanzo,tei 庖kurya,hou 店mise,tana,ten 庚kanoe,kou 府yakusho,miyako,fu
度tabi,hakaru,memori,taku,do,to 座suwaru,kura,imasu,za 庫kura,ko,ku 庭niwa,tei 庵iori,an
庶moromoro,koinegau,chikai,sho 康yasui,kou 庸mochiiru,tsune,ani,you 廃sutareru,sutaru,hai
廉kado,yasui,ren 廊watadono,rou 廓toride,kuruwa,kaku 廟tamaya,mitamaya,yashiro,byou 廠umaya,shou
延nobiru,nobasu,en 廷niwa,tei 建tateru,ken,kon 廻meguru,mawaru,meguri,kai,e 廼sunawachi,no,dai,nai
廿nijuu,juu,nyuu 弁kanmuri,wakeru,wakimaeru,ben,hen 弄moteasobu,tawamureru,rou
弊tsukareru,kurushimu,yabureru,hei,hetsu 式nori,nottoru,shiki,shoku 弐futatsu,ni,ji 弓yumi,kyuu
弔tomurau,tsuru,chou,teki 引hiku,in 弗doru,futsu,botsu 弘hiroi,hiromeru,kou,gu 弛yurumu,shi,chi
弟otouto,tei,dai 弥hisashii,tooi,ya,mi 弦tsuru,gen 弧kyumi,ko 弱yowai,yowaru,yowamaru,jaku,nyaku
張haru,hari,chou 強tsuyoi,shiiru,tsuyomaru,kyou,gou 弼tasukeru,yudame,suke,hitsu
弾tama,hazumu,hiku,dan,tan 彊tsuyoi,shiiru,kyou,gou 当ataru,ateru,ate,tou
形katachi,kata,arawareru,kei,gyou 彦hiko,gen 彩irodoru,irodori,tsuya,sai 彪aya,hyou,hyuu 彫horu,chou
彬akiraka,hin 彰aya,akiraka,arawareru,shou,sou 影kage,ei,you 役tsutome,edachi,yaku,eki
彼kare,kano,hi 往yuku,iku,inishie,ou 征utsu,yuku,toru,sei 径komichi,michi,sashiwatashi,kei
待matsu,tai,dai 律nori,ritsu,richi 後okureru,nochi,ato,go,kou 徐omomuro,jo
徒kachi,tomogara,itazurani,to 従shitagau,shitagaeru,yori,juu,shou,ju 得eru,uru,toku
御on,osameru,gyo,go 復kaeru,kaesu,mata,fuku 循shitagau,jun 微kasuka,nai,bi 徳oshie,toku
徴shirushi,mesu,chou,chi 徹tooru,tetsu 徽yoi,shirushi,ki 心kokoro,shin 必kanarazu,hitsu 忌imu,ki
忍shinobu,shinobi,nin 志kokorozasu,kokorozashi,shirusu,shi 忘wasureru,bou 忙isogashii,bou,mou
応kotaeru,ataru,ou,you 忠magokoro,chuu 快kokoroyoi,kai 念omou,nenjiru,nen
忽yurugaseni,tachimachi,kotsu 怒ikaru,okoru,do,nu 怖kowai,osoreru,ojiru,fu,ho
怜satoi,awaremu,rei,ryou,ren 思omou,omoi,shi 怠okotaru,namakeru,tai 急isogu,kyuu
性saga,tachi,sei,shou 怨uramu,en,on,un 怪ayashii,ayashimu,kai 怯obieru,ojiru,kyou
恋koi,koishii,kou,ren 恐osoreru,osoroshii,osore,kyou 恒tsune,tsuneni,kou 恕yurusu,jo,sho 恢hiroi,kai
恥hajiru,haji,hazukashii,chi 恨uramu,urameshii,urami,kon 恩megumu,on 恭uyauyashii,kyou
息iki,yasumu,yameru,soku 恰atakamo,kou,katsu 恵megumu,megumi,kei,e 悉tsukusu,kotogotoku,shitsu
悌sunao,yasuraka,hiraku,tei 悔kuiru,kuyamu,kai 悟satoru,satori,go 悠tooi,haruka,yuu
患wazurau,ureeru,urei,kan,gen 悦yorokobu,etsu 悩nayamu,nayami,nayamaseru,nou
悪warui,nikumu,izukunso,aku,o 悲kanashii,kanashimu,kanashimi,hi 悶modaeru,modae,mon 悼itamu,tou
情nasake,kokoro,omomuki,jou,sei 惇atsui,makoto,ton,jun 惑madou,madoi,waku 惚horeru,kotsu
惜oshii,oshimu,seki,shaku 惟omou,omouni,kore,i,yui,bi 惣isogashii,soujite,sou 惨mijime,itamu,san,zan
惰okotaru,da 想omou,omoi,sou,so 惹hiku,ja,jaku 愁urei,ureeru,shuu 愈masaru,iyoiyo,yu
愉tanoshimu,tanoshii,yu,tou 意kokoro,omoi,omou,i 愚oroka,gu 愛mederu,oshimu,itoshii,ai 感kanjiru,kan
慈itsukushimu,itsukushimi,ji 態sama,wazato,tai 慌awateru,awatadashi,kurai,kou
慎tsutsushimu,tsutsushimi,shin 慕shitau,bo 慢okotaru,anadoru,ogoru,man 慣nareru,narawashi,narasu,kan
慧satoi,kei,e 慨nageku,gai,kai 慮omonpaka,ryo,roku 慰nagusameru,nagusamu,nagusami,i
慶yoi,yorokobu,kei,kyou 慾konomi,musaboru,yoku 憂ureeru,urei,ui,yuu 憎nikumu,nikushimi,nikui,zou
憐awaremu,awaremi,ren 憤ikidooru,ikidoori,fun 憧akogareru,dou,shou,tou 憩ikoi,ikou,kei 憲nori,ken
憶oboeru,omou,oku 憾uramu,kan 懇nengoro,kon 懐natsuku,futokoro,omou,kai
懲korasu,koriru,korashimeru,chou 懸kakeru,kakaru,ken,ke 戊tsuchinoe,bo,bou 戎tsuwamono,ebisu,juu
成naru,tairageru,nasu,sei,jou 我ware,wa,ga 戒imashimeru,imashime,kai 或aru,aruiha,waku,iki
戚miuchi,itamu,ureeru,seki,soku 戟hoko,geki 戦tatakau,ikusa,ononoku,sen 戯tawamureru,tawamure,gi,ki
戴itadaku,tai 戸to,he,ko 戻modosu,motoru,itaru,rei,rai 房fusa,heya,bou,hou 所tokoro,sho,so
扇ougi,sen 扉tobira,hi 手te,tezukara,shu 才wazukani,zae,sai,zai 打utsu,dausu,uchi,da,tei
払harau,harai,futsu,hotsu 托tanomu,taku 扮yosoou,fun,han,hen 扱atsukau,osameru,koku,sou
扶tasukeru,fu,ho 批utsu,hi,hei 承uketamawaru,ukeru,shou,sou 技waza,gi 抄toru,kasumetoru,utsusu,shou
把tsuka,ha 抑osaeru,yoku 投nageru,tou 抗ataru,fusegu,kou 折oru,oreru,kujiku,setsu 抜nuku,batsu,hatsu
択erabu,taku 披hiraku,hi 抱idaku,daku,kakaeru,hou 抵ataru,ateru,tei 抹suru,matsu
押osu,osaeru,oshi,ou 抽nuku,hiku,chuu 担ninau,katsugu,tan 拍utsu,haku,hyou 拐kataru,kai
拒kobamu,fusegu,kyo,ku 拓hiraku,hirou,taku,seki 拘todomeru,toraeru,kakawaru,kou,ku 拙tsutanai,setsu
招maneku,maneki,shou,kyou 拝ogamu,hai 拠yoru,kyo,ko 拡hirogaru,hirogeru,hiromeru,kaku
括kukuru,kukuri,katsu 拭nuguu,fuku,shiki,shoku 拳kobushi,ken,gen 拶semaru,satsu 拷utsu,gou,kou
拾hirou,too,shuu,juu 持motsu,mochi,ji,chi 指yubi,sasu,shi 按osaeru,shiraberu,an
挑kakageru,idomu,chou,tou 挙ageru,agaru,kozoru,kyo 挟hasamu,kyou,shou 挨hiraku,ai
挫kujiku,kujikeru,za,sa 振furu,furuu,furi,shin 挺nuku,tei,chou 挽hiku,ban 挿sasu,sashihasamu,sou
捉toraeru,soku,saku 捌sabaku,sabakeru,sabaki,hatsu,hachi,betsu 捕toraeru,toru,tsukamaeru,ho
捗hakadoru,ho,choku 捜sagasu,sou 捧sasageru,hou 捨suteru,sha 据sueru,sue,kyo 捲maku,ken
捷katsu,hayai,shou,sou 捺osu,natsu,datsu 捻hineru,nen,jou 掃haku,harau,sou 授sazukeru,sazukaru,ju
掌tanagokoro,tsukasadoru,shou 排oshihiraku,tsuraneru,hai 掘horu,kutsu,kotsu
掛kakeru,kakaru,kakari,ka,kai 掠kasumeru,ryaku,ryou 採toru,sai 探saguru,sagasu,tan
接tsugu,majiwaru,setsu 控hikaeru,hikae,kou 推osu,oshite,sui 掩oou,en 措oku,so 掬sukuu,kiku
掲kakageru,kei,ketsu 掴tsukamu,tsukami,kaku 掻kaku,sou 揃sorou,soroeru,soroi,sen 描egaku,byou
提sageru,tei,dai 揖eshaku,yuzuru,osu,yuu,shuu 揚ageru,agaru,age,you 換kaeru,kawaru,kan
握nigiru,nigiri,aku 揮furuu,ki 援tasukeru,hiku,tasuke,en 揺yusuru,yureru,yusuburu,you
損sokonau,heru,sokoneru,son 搬utsusu,hakobu,han 搭noseru,noru,tou 携tazusaeru,kei 搾shiboru,saku
摂osameru,kaneru,toru,setsu,jou 摘tsumu,hirou,abaku,teki,taku,chaku 摩suru,ma
摸saguru,toru,utsusu,mo,baku,bo 摺hida,suru,suri,shou,rou 撃utsu,geki,keki 撒maku,san,satsu
撚hineru,yoru,yori,nen 撞tsuku,shu,tou,dou 撤suteru,hiraku,tetsu 撫naderu,bu,fu 播maku,ha
撮toru,tsumamu,tsumami,satsu,sai 撰erabu,san,sen 撲utsu,boku,haku,hoku 撹midasu,kaku,kou 擁idaku,you
操ayatsuru,toru,misao,sou 擢nukinderu,teki,taku 擦suru,sasuru,satsu 擬nazoraeru,hakaru,magai,gi
擾midareru,wazurawashi,jou 支sasaeru,eda,tsukaeru,shi 改aratameru,aratame,aratamaru,kai
攻semeru,osameru,kou 放hanasu,hanatsu,yurusu,hou 政matsurigoto,tadasu,sei,shou
故yue,koto,kotosarani,ko 敏toshi,satoi,bin,min 救sukuu,sukui,kyuu,gu 敗yabureru,yaburu,hai,bai
教oshieru,oshie,kyou,kou 敢aete,kan 散chiru,chirasu,chirakasu,san 敦atsui,ton,dan,chou
敬uyamau,kei,kyou 数kazoeru,kazu,semeru,suu,shu,su 整totonoeru,totonou,sei 敵kataki,ada,teki
敷shiku,shiki,fu 文fumi,aya,kazaru,bun,mon 斉sorou,hitoshii,hitoshiku,sei,sai,zai 斌uruwashii,hin
斎monoimi,tsutsushimu,toki,sai 斐aya,hi 斑madara,han 斗tomasu,masu,hishaku,to,tou 料hakaru,ryou
斜naname,sha 斡meguru,atsu,kan 斤ono,kin 斥shirizokeru,seki 斧ono,fu 斬kiru,zan,san
断tatsu,kotowaru,sadameru,dan 斯kono,kore,kaku,shi 新atarashii,arata,nii,shin
方kata,naraberu,kuraberu,hou 於au,yori,oite,o,yo 施hodokosu,shiku,shi,i,se 旅tabi,ryo
旋meguru,yubari,sen 族yakara,zoku,sou 旗hata,ki 既tsukiru,sudeni,ki 日hi,ka,hibi,nichi,jitsu
旦ashita,tan 旧furui,moto,kyuu,gu 旨mune,umai,shi 早hayai,haya,sa,sou,satsu 旬amaneku,jun,shun
旭asahi,kyoku 旺sakan,ou 昂agaru,takai,kou,gou 昆ani,kon 昇noboru,shou 昌sakan,shou
明akarui,akiraka,akeru,mei,myou 昏kurai,kon 易yasashii,kaeru,osameru,eki,i 昔mukashi,seki,shaku
星hoshi,sei,shou 映haeru,utsuru,utsusu,ei,you 春haru,shun 昧kurai,mai 昨kinou,saku 昭akiraka,shou
是kore,kono,koko,ze,shi 昼hiru,chuu 時toki,kore,ji,shi 晃akiraka,kou 晋susumu,shin
晒sarasu,sarashi,sai,shi 晦misoka,kurai,kai 晩kure,osoi,ban 普amaneshi,fu,ho 景keshiki,kage,kei,ei
晴hareru,hare,harasu,sei 晶akiraka,shou 智chie,chi 暁akatsuki,satoru,gyou,kyou 暇hima,itoma,ka
暑atsui,atsusa,sho 暖atatakai,atatameru,atatamaru,dan,ken,non 暗kurai,yami,an 暢nobiru,chou
暦koyomi,reki 暫shibaraku,zan 暮kureru,kurasu,kure,bo 暴abaku,abareru,bou,baku
曇kumoru,kumori,don,tan 曙akebono,sho 曜hikari,kagayaku,you 曝sarasu,baku 曲magaru,mageru,kuma,kyoku
曳hiku,ei 更sara,fukeru,aratameru,kou 書kaku,fumi,sho 曹tsukasa,tomogara,heya,sou
曽katte,sunawachi,zo,sou,so 曾katte,sunawachi,so,sou,zou 替kaeru,sutareru,kawaru,tai,tei
最mottomo,mo,sai 月tsuki,getsu,gatsu 有aru,motsu,tamotsu,yuu,u 朋tomo,hou
服kiru,kimono,shitagau,fuku 朔tsuitachi,saku 朕ware,kizashi,chin,jin 朗hogaraka,akiraka,rou
望nozomu,nozomi,mochi,bou,mou 朝asa,ashita,atsumaru,chou 期chigiru,ki,go 木ki,boku,moku
未imada,hitsuji,mi,bi 末sue,matsu,batsu 本moto,hon 札fuda,wakajini,satsu 朱aka,ake,shu
朴hoo,boku,hoku 机tsukue,ki 朽kuchiru,kyuu 杉sugi,san 李sumomo,ri 杏anzu,kyou,kou 材maruta,zai
村mura,son 杓hishaku,hyou,teki,shaku 杖tsue,jou 杜yamanashi,fusagu,mori,do,to,zu
束taba,tabaneru,tsukaneru,soku 条eda,suji,jou 杢moku 来kuru,kitaru,rai 杭wataru,kui,kou
杯sakazuki,hai 東higashi,azuma,tou 杵kine,sho 杷tsuka,ha 松matsu,shou 板ita,han,ban
枇saji,kushi,naraberu,hi,bi 析saku,seki,shaku 枕makura,chin 林hayashi,rin 枚hira,mai,bai
果hatasu,kudamono,hate,ka,ra 枝eda,shi,ki 枠waku 枢toboso,karakuri,suu,shu 枯kareru,karasu,ko
架kakeru,tana,kakaru,ka 柁kaji,ta,da 柄e,gara,tsuka,hei,hyou 柊hiiragi,shuu 柏kashiwa,haku
某soregashi,bou,bai 柑mikan,kan 染someru,shimiru,somaru,sen 柔yawarakai,yawarageru,yawara,nyuu,juu
柘yamaguwa,tsuge,sha 柚yuzu,yuu,jiku 柱hashira,kotoji,sasaeru,chuu 柳yanagi,ryuu 柴shiba,sai,shi
柵yarai,shigarami,saku,san 査shiraberu,sa 柾masa,kyuu 柿kaki,shi 栂toga,tsuga 栃tochi
栄sakaeru,haeru,sakae,ei,you 栓sennoki,sen 栖sumu,sei 栗kuri,ononoku,ritsu
校kase,kuraberu,kangaeru,kou,kyou 栢kashiwa,kaya,haku,hyaku 株kabu,chu,shu 栴sen 核sane,kaku
根ne,kon 格tadasu,itaru,kou,kaku,kyaku 栽ueru,sai 桁keta,kou 桂katsura,kei 桃momo,tou
案tsukue,kangaeru,an 桐kiri,dou,tou 桑kuwa,sou 桓takeshii,meguru,ureeru,kan,gan
桔hanetsurube,kitsu,ketsu 桜sakura,ou,you 桝masu 桟kakehashi,tana,san,sen 桧hinoki,kai 桶oke,tou,you
梁hashi,hari,yana,ryou 梅ume,bai 梓azusa,shi 梗yamanire,kou,kyou 梢kozue,shou 梧aogiri,go 梨nashi,ri
梯hashigo,tei,tai 械kase,kai 梱shikimi,kori,kon 梶kozue,kaji,bi 梼kirikabu,oroka,tsuku,tou
棄suteru,ki 棉wata,men 棋go,ki,gi 棒tsue,bou,hou 棚tana,hou 棟mune,tou 森mori,shin 棲sumu,sei
棺hitsugi,kan 椀hachi,wan 椅isu,i 椋muku,kura,ryou 植ueru,tateru,shoku,chi
椎tsuchi,utsu,shii,tsui,sui 椙sugi 椛momiji,kaba 検shiraberu,ken 椴mukuge,kui,todomatsu,tan,dan
椿tsubaki,chin,chun 楊yanagi,you 楓kaede,fuu 楕nuku,da 楚ibara,shimoto,suwae,so 楠kusunoki,nan
楢nara,shuu,yuu 業waza,sudeni,gyou,gou 楯tate,jun 楳ume,bai 極kiwameru,mune,kiwamaru,goku,kyoku,goki
楼takadono,rou 楽tanoshii,tanoshimu,konomu,gaku,raku 概tokaki,oomune,omomuki,gai,kai 榊sakaki
榎enoki,ka 榔rou 榛hashibami,hari,shin 構kamaeru,kamae,kamau,kou 槌tsuchi,tsui 槍yari,sou,shou
様sama,zama,you,shou 槙kozue,maki,ten,shin 槻tsuki,ki 槽kaibaoke,oke,sou 樋hi,tou 樗ouchi,cho
標kozue,sue,shirushi,hyou 樟kusu,shou 模kata,nottoru,mo,bo 権omori,hakaru,kari,ken,gon
横yoko,yokotawaru,yokotaeru,ou,kou 樫kashi 樵kikoru,kikori,shou 樹ueru,tateru,ki,ju 樺kaba,ka
樽taru,son 橋hashi,kyou,kou 橘tachibana,kitsu 機hata,karakuri,ori,ki 橡tochi,kunugi,shou,zou
橿e,kashi,kyou 檀mayumi,tan,dan 檎go,kin 櫓oodate,yagura,ro 櫛kushi,kushikezuru,shitsu 櫨haze,ro
欄tesuri,ran 欝shigeru,utsu 欠kakeru,akubi,ketsu 次tsugu,tsugi,tsugini,ji,shi 欣yorokobu,gon,kin,kon
欧haku,utau,ou 欲hossuru,hoshii,yoku 欺azamuku,gi,ki 欽tsutsushimu,kin,kon 款makoto,shirusu,kan
歌utau,uta,ka 歎nageku,tan 歓yorokobu,kan 止tomaru,ashi,tomeru,shi 正tadashii,masa,tadasu,sei,shou
此koko,kore,kono,shi 武takeshi,bu,mu 歩aruku,ayumu,ayumi,ho,bu,fu 歪yugamu,hizumi,wai
歯ha,yowai,yowaisuru,shi 歳toshi,yowai,sei,sai 歴heru,reki,ryaku 死shinu,shi 殆ayaui,hotondo,tai
殉shitagau,jun 殊koto,korosu,tatsu,shu,ju 残nokoru,sokonau,nokosu,zan,san 殖fueru,ueru,fuyasu,shoku
殴naguru,utsu,tataku,ou 段kitaeru,wakachi,dan,tan 殺korosu,sogu,kezuru,satsu,setsu,sai
殻kara,kaku,koku 殿tono,dono,shingari,ten,den 毅tsuyoi,takeshi,ki,gi 母haha,bo,bou,mo
毎tsune,mai,bai 毒sokonau,warui,doku,toku 比kuraberu,narabu,naraberu,hi 毘heso,hi,bi 毛ke,mou,bou
氏uji,shi 民tami,min 気iki,ki,ke 水mizu,sui 氷koori,hi,hyou 永nagai,tokoshieni,ei,you 氾hirogaru,han
汀migiwa,nagisa,tei 汁shiru,juu 求motomeru,kyuu 汎tadayou,hiroi,han,fuu,hou 汐shio,ushio,seki
汗ase,kan 汚kegasu,kegareru,yogosu,kitanai,o 汝nanji,jo 江e,kou 池ike,chi,ta
汰yonageru,nigoru,ogoru,ta,tai 汲kumu,kyuu 決kimeru,saku,kimaru,ketsu 汽yuge,mizuke,ki,itsu
沃sosogu,koeru,yoku,oku 沈shizumu,shizumeru,chin,jin,shin 沌fusagaru,kurai,oroka,ton 沓kutsu,tou
沖oki,waku,chuu 沙suna,yonageru,sa,sha 没shizumu,oboreru,shinu,botsu 沢sawa,uruosu,uruoi,taku
沫awa,tsubaki,matsu,batsu 河kawa,ka 沸waku,wakasu,futsu 油abura,yu,yuu
治osameru,naoru,osamaru,ji,chi 沼numa,shou 沿sou,en 況iwanya,omomuki,kyou 泉izumi,zeni,sen
泊tomaru,tomeru,tomari,haku 泌nagareru,nijimu,hitsu,hi 法nori,okite,nottoru,hou,hatsu,hotsu
泡awa,hou 波nami,ha,hi 泣naku,naki,kyuu 泥doro,nazumu,dei 注sosogu,chuu 泰yasui,ookii,ogoru,tai
泳oyogu,ei 洋nada,you,shou 洗arau,arai,sen 洛matou,tsuranaru,raku 洞hogaraka,fukai,hora,dou,tou
津tsu,shin 洩nobiru,moreru,ei,setsu 洪oumizu,kou 洲shima,shuu 活ikiru,yomigaeru,katsu 派wakareru,ha
流nagareru,nagasu,nagare,ryuu,ru 浄kyoi,toro,jou,sei 浅asai,sen 浜hama,hin 浦ura,ho
浩hiroi,ookii,kou 浪nami,rou,ran 浬kairi,notto,ri 浮uku,ukabu,uki,fu 浴abiru,abiseru,yuami,yoku
海umi,kai 浸hitasu,hitaru,yaya,shin 消kieru,kesu,shou 涌waku,yuu,you 涙namida,rui,rei 涛nami,tou
涜mizo,kegasu,kegare,toku,tou 涯kishi,hate,gai 液shiru,eki 涼suzushii,usui,makotoni,ryou
淀yodo,yodomu,ten,den 淋sabishii,rin 淑yoi,shuku 淘yonageru,tou 淡awai,usui,tan,en
淫hitasu,hoshiimama,midara,in 深fukai,fukasa,fukameru,shin 淳atsui,sunao,shun,jun 淵fuchi,en
混mazeru,majiru,mazaru,kon 添soeru,soe,sou,ten 清kiyoi,kiyomeru,sei,shou 渇kawaku,kawaki,katsu
済sumu,wataru,sukuu,sai,sei 渉wataru,kakawaru,shou 渋shibui,shibu,juu 渓tani,kei 渚nagisa,sho
減heru,herasu,gen,kan 渠mizo,kare,nanzo,kyo 渡wataru,watasu,watashi,to 渥atsui,aku 渦uzu,ka
温atataka,atatameru,on,un 測hakaru,soku 港minato,kou 湊minato,atsumaru,sou 湖mizuumi,ko
湘niru,shou,sou 湛tataeru,shizumu,tan,chin 湧waku,yuu,you 湯yu,tou,shou 湾irie,wan
湿shimeru,shimesu,uruou,shitsu 満michiru,mitasu,man,ban 溌moru,tobichiru,sosogu,hatsu 源minamoto,gen
準hitoshii,mizumori,nori,jun,setsu 溜shitataru,tameru,tamaru,ryuu 溝mizo,kou 溢afureru,michiru,itsu
溶tokeru,you 溺oboreru,ibari,deki,jou,nyou 滅horobiru,horobosu,metsu,betsu
滋shigeru,masu,masumasu,ji,shi 滑nameraka,suberu,katsu,kotsu 滝taki,sou,rou 滞todokooru,tai
滴shitataru,shizuku,shitatari,teki 漁sunadoru,isaru,sunadori,ryou,gyo 漂tadayou,hyou 漆urushi,shitsu
漉kosu,suku,koshi,roku 漏moru,moreru,morasu,rou 演noberu,en 漕kogu,hakobu,sou 漠sunahara,hiroi,baku
漢kara,kan 漣sazanami,ran,ren 漫midari,midarini,sozoroni,man 漬hitasu,tsukeru,tsuke,shi
漸susumu,youyaku,zen,sen,zan 潅sosogu,kan 潔isagyoi,ketsu 潜hisomu,moguru,sen 潟kata,seki
潤uruou,urumu,megumi,jun 潮shio,ushio,chou 潰tsuieru,tsubure,kai,e 澄sumu,sumasu,sumi,chou
澗tani,tanimizu,kan,ken 澱ori,doro,yodomu,ten,den 激hageshii,hageshiku,hagemasu,geki,keki
濁nigoru,nigosu,nigori,daku 濃koi,komayaka,nou,jou 濠hori,gou 濡uruou,nureru,uruosu,ju,nyu
濫midareru,midarini,ran 濯arau,taku 瀕hotori,hin 瀞kyoi,toro,jou,sei 瀦mizutamari,cho 瀧taki,sou,rou
瀬se,rai 灘se,nada,dan,kan 火hi,yaku,ka,ko 灯hi,tou,tei,chou 灰hai,kai 灸yaito,kyuu 灼yaku,shaku
災wazawai,sai 炉irori,ro 炊taku,kashigu,sui 炎honoo,moeru,en,tan 炭sumi,tan 点bochi,ten
為tsukuru,nasu,tame,i 烈hageshii,retsu 烏karasu,izukunso,u,o 烹niru,hou 焔honoo,en 焚yaku,fun
無nai,nakare,mu,bu 焦kogeru,aseru,kogasu,shou 然moeru,shikaredomo,shikashite,zen,nen
焼yaku,yaki,shou 煉neru,ren 煎iru,sen 煙kemuri,kemuru,kemui,en 煤susu,bai,mai
照teru,terasu,teri,shou 煩wazurau,wazurawasu,wazurawashi,han,bon 煮niru,nieru,sha,sho
煽aoru,odateru,okoru,sen 熊kuma,yuu 熔igata,tokeru,you 熟ureru,niru,tsuratsura,juku
熱atsui,netsu,zetsu,nechi 燃moeru,moyasu,nen,zen 燈tomoshibi,hi,tou 燐onibi,rin 燕tsubame,en
燥kawaku,sou 燦akiraka,san 燭tomoshibi,shoku,soku 爆sakeru,yaku,baku 爪tsume,sou 爵sakazuki,shaku
父chichi,fu,ho 爺chichi,jiji,oyaji,ya 爽akiraka,sawayaka,tagau,sou 爾nanji,sono,shikari,ji,ni
片kata,kire,pensu,hen 版ita,fuda,han 牌fuda,hai 牒fuda,chou,jou 牙kiba,ha,ga,ge 牛ushi,gyuu
牝mesu,hin 牟musaboru,bou,mu 牡osu,bo,bou 牢hitoya,katai,rou 牧maki,kau,yashinau,boku,moku
物mono,motsu,butsu 牲ikenie,sei,shou 特oushi,hitori,kotoni,toku,doku 牽hiku,ken
犀sai,katai,surudoi,sei 犠ikenie,gi,ki 犬inu,ken 犯okasu,han,bon 状katachi,jou 狂kuruu,kichigai,kyou
狐kitsune,ko 狗inu,kou,ku 狙nerau,sho,so 狛koma,haku 狩karu,kari,shu,shuu 独hitori,doku
狭semai,sebameru,sa,kyou 狸tanuki,ri 狼ookami,rou 狽hai,bai 猛takeshi,mou,bou 猟kari,karu,ryou
猪inoshishi,i,cho 猫neko,byou,bou,myou 献tatematsuru,ken,kon 猶nao,yuu 猷hakaru,hakarigoto,yuu
猿saru,en 獄hitoya,goku,kyoku 獅shishi,shi 獣kemono,kedamono,juu 獲eru,kaku 玄kuro,gen,ken
率hikiiru,oomune,wariai,ritsu,sotsu 玉tama,gyoku,goku 王kimi,ou 玖kyuu,ku 玩moteasobu,gan 玲rei,rou
珂kutsuwagai,kutsuwa,ka 珊san 珍mezurashii,chin 珠tama,shu 珪tama,kei 班wakeru,han
現arawareru,arawasu,utsutsu,gen,ken 球tama,kyuu,gu 理suji,kotowari,osameru,ri 琉ryuu,ru
琢migaku,taku 琳rin 琴koto,kin 琵bi,hi 琶ha,be 瑚ko,go 瑛ei,you 瑞shirushi,mizu,zui 瑠ryuu,ru
瑳migaku,sa 璃ri 環tamaki,wa,meguru,kan 璽shirushi,ji,shi 瓜uri,ka 瓢fukube,hisago,hyou
瓦kawara,guramu,ga 瓶kame,hei,bin 甑koshiki,sou 甘amai,umai,amanjiru,kan 甚hanahada,nani,shin,jin
甜umai,ten 生haeru,ou,umareru,sei,shou 産umareru,ubu,umu,san 甥oi,muko,sei,shou
用mochiiru,hataraki,motte,you 甫hajime,suke,ho,fu 田ta,kari,den,ten 由yoshi,yoru,yori,yuu,yu,yui
甲yoroi,tsume,kinoe,kou,kan 申mousu,nobiru,saru,shin 男otoko,dan,nan 町machi,chou,tei
画kagiru,hakaru,hakarigoto,ga,kaku 界sakai,kai 畏osoreru,kashikoshi,kashikomaru,i 畑hata,hatake
畔aze,kuro,somuku,han 留tomeru,todomaru,tomaru,ryuu,ru 畜takuwaeru,yashinau,kau,chiku,kiku,kyuu
畝se,une,ho,bou 畠hata,hatake 畢ami,owaru,kotogotoku,hitsu 略osameru,hakaru,hakarigoto,ryaku
畦une,kei 番tsugai,tsugau,tsugaeru,ban,han 異koto,kotonaru,ayashii,i
畳tatamu,tatami,kasaneru,jou,chou 畷nawate,tetsu 畿miyako,ki 疋ashi,hiki,so,sho,ga 疎utoi,so
疏tooru,utoi,mabara,so,sho 疑utagau,utagai,utagawashi,gi,kyou 疫eyami,eki,yaku
疲tsukareru,tsukare,hi 疹hashika,shin,chin 疾yamai,nikumu,hayai,shitsu 病yamu,yamai,uree,byou,hei
症shirushi,shou 痔shimogasa,ji 痕ato,kon 痘mogasa,tou 痛itamu,itami,itai,tsuu,tou 痢harakudari,ri
痩yaseru,sou,shuu 痴oroka,chi 療iyasu,ryou 癌gan 癒ieru,yu 癖kuse,heki
発hanatsu,tsukawasu,okoru,hotsu,hochi,hatsu 登noboru,tou,to 白shiro,shiroi,mousu,haku,byaku
百momo,hyaku,haku 的mato,akiraka,teki 皆mina,kai 皇kami,kimi,sumeragi,kou,ou
皐sawa,sakai,satsuki,kou 皮kawa,hi 皿sara,bai,myou 盃sakazuki,hai 盆hachi,bon,hon 盈michiru,ei
益masu,masumasu,eki,yaku 盗nusumu,nusumi,tou 盛moru,sakan,sakaru,sei,jou 盟chikau,chikai,mei,mou
監miru,kan 盤oozara,tarai,ban,han 目me,manako,sakan,moku,boku 盲mekura,kurai,mou,bou
直naosu,tadachini,naoi,choku,jiki 相ai,miru,tasukeru,shou,sou 盾tate,jun,ton
省kaerimiru,habuku,miru,sei,shou 眉mayu,bi,mi 看miru,kan 県kakeru,kakaru,agata,ken,kyou
真makoto,makotoni,ma,shin 眠nemuru,nemuri,min,ben 眺nagameru,nagame,chou 眼manako,gan,gen,gon
着kiru,tsuku,chaku,jaku 睡nemuru,nemuri,sui 督miru,unagasu,hikiiru,toku
睦mutsumajii,mutsubu,boku,moku 瞥betsu,hetsu 瞬matataku,matataki,shun 瞭akiraka,ryou
瞳hitomi,dou,tou 矛hoko,mu,bou 矢ya,chikau,tsuraneru,shi 知shiru,shiraseru,chi
矧iwanya,hagu,hagi,shin 矩sashigane,kanezashi,nori,ku 短mijikai,tan 矯itsuwaru,tameru,kyou
石ishi,shaku,seki,koku 砂suna,sa,sha 研togu,migaku,ken 砕kudaku,sai 砥to,toishi,shi,tei 砦toride,sai
砧kinuta,chin 砲oozutsu,tsutsu,hou 破yaburu,yabureru,ha 砺toishi,arato,migaku,rei 砿aragane,kou
硝shou 硫iou,ryuu 硬katai,kou,gou 硯suzuri,ken,gen 硲hazama 碁go,ki 碇ikari,tei 碍samatageru,gai,ge
碑tateishi,ishibumi,hi 碓usu,tai 碕ishibashi,saki,ki 碗kobachi,wan 碧midori,ao,heki,hyaku
碩ookii,seki 確tashika,katai,tashikameru,kaku 磁jishaku,yakimono,ji,shi 磐iwa,han,ban 磨migaku,ma
磯iso,ki 礁kakureiwa,shou 礎ishizue,so,sho 示shimesu,shimeshi,shi,ji,ki 礼uya,rei,rai
社yashiro,kumiai,koso,sha,ja 祁ooini,sakanni,kore,ki,gi 祇kunitsukami,tada,masani,ki,gi,shi
祈inoru,inori,ki 祉saiwai,shi,chi 祐tasukeru,yuu 祖jiji,hajime,so
祝iwau,hafuri,norito,shuku,shuu,cho 神kami,kou,tamashii,shin,jin 祢katashiro,dei,nai,ne
祥saiwai,shou 票fuda,hyou 祭matsuru,matsuri,sai 祷inoru,inori,matsuru,tou
禁todomeru,taeru,kin,kon,gon 禄fuchi,saiwai,roku 禅yuzuru,shizuka,zen 禍wazawai,ka
禎saiwai,tadashii,tei 福saiwai,himorogi,fuku 禦fusegu,gyo,go 禰katashiro,dei,nai,ne
禽toriko,tori,kin 禾ine,nogi,ka 禿hage,hageru,kamuro,toku 秀hiideru,shuu
私watashi,watakushi,hisoka,shi 秋aki,toki,shuu 科shina,toga,ka 秒nogi,byou 秘himeru,kakusu,hi
租mitsugi,so 秤hakari,shou 秦shin,jin 秩tsuide,fuchi,chitsu 称hakaru,tonaeru,ageru,shou
移utsuru,utsusu,i 稀mare,mabara,ki,ke 程hodo,hakaru,tei 税mitsugi,zei,datsu,etsu
稔minoru,toshi,minori,jin,nin 稗hie,hai 稚osanai,itokenai,chi 稜kado,itsu,ryou 種tane,ueru,shu
稲ine,tou 稼minori,ueru,kasegu,ka 稽todomeru,kangaeru,kei 稿wara,kou 穀tanatsumotsu,koku 穂ho,sui
穆yawaragu,boku,moku 積tsumu,tsumoru,seki,shi 穎hosaki,ei 穏odayaka,on 穐aki,shuu 穣yutaka,wara,jou
穫karu,toriireru,kaku 穴ana,ketsu 究kiwameru,kiwamaru,kyuu 空kara,aku,sora,kuu 穿ugatsu,sen
突tsuku,totsu 窃nusumu,hisokani,setsu 窄semai,saku 窒fusagu,fusagaru,chitsu,tetsu 窓mado,sou
窟iwaya,kutsu,kotsu 窪kubo,kubomu,wa,a 窮kiwameru,kiwamaru,kyuu 窯kama,you 窺ukagau,ukagai,ki
竃kamado,kama,sou 立tatsu,tateru,tachidokoro,ritsu,ryuu 竜tatsu,ryuu,ryou,rou
章aya,shirushi,akiraka,shou 竣owaru,shun 童warabe,dou,tou 竪tatsu,kodomo,tate,ju 端hashi,ha,hata,tan
競kisou,seru,kyou,kei 竹take,chiku 竺take,atsui,toku,chiku,jiku 竿sao,kan 笈oi,kyuu
笑warau,emu,warai,shou 笛fue,teki,jaku 笠kasa,ryuu 笥hako,shi,su 符warifu,fu,bu
第tsuide,yashiki,tada,dai 笹sasa 筆fude,hitsu 筈yahazu,hazu,katsu 等hitoshii,nado,ra,tou
筋suji,kin,kon 筏ikada,batsu,hatsu 筑hirou,chiku 筒tsutsu,tou 答kotaeru,kotae,tou
策muchi,tsue,kazutori,saku 箆hera,no,hei 箇ko,ka 箔sudare,haku 箕mi,ki 算kazoeru,kazu,san
管kuda,fue,kan 箪hako,tan 箭ya,sen 箱hako,shou,sou 箸hashi,cho,chaku 節fushi,misao,notto,setsu,sechi
範nori,han 篇maki,hen 築kizuku,tsuku,chiku 篠shino,shou 篤atsui,toku 篭kago,rou 簡fuda,erabu,kan
簸hiru,ha 簾sudare,su,ren 簿choumen,shaku,bo,haku 籍fumi,seki,shaku 米kome,yone,meetoru,bei,mai,me
籾momi 粁kiromeetoru 粂kume 粉kona,ko,deshimeetoru,fun 粋iki,sui,sai 粍mirimeetoru,miri 粒tsubu,ryuu
粕kasu,haku 粗arai,hobo,so 粘nebaru,nen 粛tsutsushimu,shuku 粟awa,momi,zoku,shoku,soku
粥kayu,hisagu,shuku,iku 粧yosoou,yosooi,shou 精shirageyone,kuwashii,kokoro,sei,shou 糊nori,ko,go
糎senchimeeto 糖ame,satou,tou 糞kuso,fun 糟kasu,sou 糠nuka,kou 糧kate,ryou,rou 糸ito,shi,beki
系tsunagu,kei 糾azanau,tadasu,kyuu 紀osameru,nori,shirusu,ki 約tsuzumeru,tsuzumayaka,yaku
紅beni,kurenai,akai,ku,kou 紋aya,moyou,mon,bun 納osameru,ireru,tou,nou,na 紐himo,chuu,juu
純kiito,moppara,shun,jun,ton 紗usuginu,sa,sha 紘oozuna,himo,kou,gyou 紙kami,shi 級shina,kyuu
紛magireru,magai,fun 素shiroginu,kiji,moto,so,su 紡tsumugu,bou,hou 索nawa,motomeru,saku
紫murasaki,shi 紬tsumugu,tsumugi,chuu 累shibaru,kasaneru,wazurawase,rui
細hosoi,komakai,kuwashii,sei,sai 紳ooobi,shin 紹tsugu,shou,jou 紺kon,kan
終owaru,oeru,tsuini,shuu,shu 絃ito,gen 組kumu,kumihimo,kumi,so,sho 経heru,tateito,tsune,kei,kyou
結musubu,yuu,musubi,ketsu,kei 絞shimeru,shiboru,kou,kyou 絡karamu,matou,tsunagaru,raku 絢aya,ken
給tamau,kyuu,kyou 統suberu,suji,osameru,tou 絵e,kai 絶taeru,tatsu,tayasu,zetsu 絹kinu,ken
継tsugu,tsugi,mama,kei 続tsuzuku,tsugu,zoku,shoku 綜suberu,osa,sou 綬himo,ju
維tsuna,tsunagu,kore,i,yui 綱tsuna,kou 網ami,mou,bou 綴tsuzuru,tojiru,tsuzuri,tei,tetsu
綻hokorobiru,tan,den 綾aya,ryou 綿wata,tsuranaru,men,ben 緊chijimu,kibishii,kin 緋aka,hi
総fusa,suberu,subete,sou 緑midori,ryoku,roku 緒o,itoguchi,sho,cho 線suji,sen
締shimaru,musubu,shimeru,tei 編amu,tojiito,fumi,hen 緩yurui,yuruyaka,yurumu,kan
緬hosoito,haruka,karui,men,ben 緯yokoito,i 練neru,neriginu,ren 縁fuchi,heri,yoru,en
縄nawa,jou,bin,you 縛shibaru,baku,haku 縞shiroginu,shima,kou 縦tate,hanatsu,yurusu,juu,shou
縫nuu,nuime,hou 縮chijimu,chijimaru,naoi,shuku 績tsumugu,isao,seki 繁shigeshi,shigeru,han
繊hosoi,chiisai,shinayaka,sen 繋tsunagu,kakeru,kei 繍nuitori,shuu 織oru,shoku,shiki,shi
繕tsukurou,zen,sen 繭mayu,ken 繰kuru,sou 纂atsumeru,san 纏matou,matoi,ten,den 缶hotogi,kan,fu
罪tsumi,tsumisuru,zai,sai 罫kei,kai 置oku,chi 罰tsumi,togame,shioki,batsu,bachi,hatsu
署yakuwari,shirusu,sho 罵nonoshiru,ba 罷yameru,tsukareru,makaru,hi,hai 羅ami,tsuraneru,usumono,ra
羊hitsuji,you 美utsukushii,yoi,homeru,bi,mi 群muragaru,mureru,gun,kun 羨urayamu,amari,sen,en
義yoi,yoshitosuru,yoku,gi 羽ha,hane,u 翁okina,ou 翌tobu,akuruhi,yoku 習narau,narai,shuu,juu
翠kawasemi,midori,sui 翫moteasobu,gan 翰yamadori,hane,fude,kan 翻hirugaeru,toru,hirugaesu,hon,han
翼tsubasa,tasukeru,yoku 耀kagayaku,you 老oiru,fukeru,oi,rou 考kangaeru,kangae,kou 者mono,sha
而shikoushite,shikashite,shikaredomo,ji,ni 耐taeru,tai,dou 耕tagayasu,kou 耗heru,mou,kou
耳mimi,nomi,ji,jou 耶ya,ka,ja 耽fukeru,tan 聖hijiri,sei,shou 聞kiku,kikoeru,kikoe,bun,mon
聡satoi,sou 聯tsuranaru,tsuraneru,ren 聴kiku,yurusu,chou,tei
職tsukasa,tsutome,tsukasadoru,shoku,toku,shiki 聾tsunbo,rou 肇hajimeru,hajime,chou 肉shishi,niku,juu
肋abara,roku 肌hada,ki 肖niru,katadoru,ayakaru,shou 肘hiji,chuu 肝kimo,kan 股mata,momo,ko
肢teashi,shi 肥koeru,koyasu,koe,hi 肩kata,ken 肪koeru,abura,bou,hou 肯ubenau,gaenji,aete,kou,kai
肱hiji,kou 育sodateru,hagukumu,sodatsu,iku 肴sakana,kou 肺hai,magokoro 胃ibukuro,inofu,i
胆kimo,tan,dan 背se,somuku,sei,hai 胎haramu,tai 胞ena,hou 胡nanzo,ebisu,ko,go
胤tane,tsugu,yotsugi,in 胴dou,tou 胸mune,kyou 能atau,yokusuru,nou,dai 脂abura,yani,beni,shi
脅obyakasu,odosu,odokasu,kyou,kou,kyuu 脆moroi,yowai,zei,sei 脇waki,kyou 脈suji,myaku,baku
脊se,sei,seki 脚ashi,kyaku,kya 脱nugu,nukeru,nugeru,datsu,tai,etsu 脳noumiso,nou,dou 脹fukureru,chou
腎kaname,jin 腐kusaru,fu 腔utsuro,karada,kou 腕ude,kaina,wan 腫hareru,haremono,shou,shu 腰koshi,you
腸harawata,chou 腹hara,idaku,fuku 腺sen 腿momo,tai 膏abura,kou 膚hada,fu 膜maku,usukawa,baku
膝hiza,shitsu 膨fukuramu,fukureru,bou,hou 膳susumeru,sonaeru,sen,zen 膿umi,dou,nou
臆mune,okusuru,oku,yoku 臓harawata,zou,sou 臣omi,kerai,shin,jin 臥fusu,ga 臨nozomu,rin
自mizukara,onozukara,yori,shi,ji 臭kusai,nioi,kagu,shuu,kyuu 至itaru,itari,shi 致itasu,chi
臼usu,kyuu 興okoru,okosu,okiru,kyou,kou 舌shita,zetsu,setsu 舎yadoru,sha 舗shiku,mise,ho
舘yakata,kan 舛somuku,sen,shun 舜hirugao,mukuge,satoi,shun 舞mau,mai,bu,mu 舟fune,shuu,shu
航wataru,kou 般meguru,han,ban,hatsu 舵kaji,ta,da 舶oubune,haku 舷funabata,ken,gen 船fune,sen
艇fune,tei 艦ikusabune,kan 艮ushitora,kon 良yoi,yaya,ryou 色iro,shoku,shiki 艶namamekashii,tsuya,en
芋imo,u 芙hasu,fu 芝shiba,shi 芥karashi,akuta,kai,ke 芦ashi,ro 芭hana,ba,ha 芯hosoi,toushingu,shin
花hana,ka 芳kanbashii,kaori,hou 芸waza,kusanokou,kusagiru,gei,un,kon,gon 芹seri,kin
芽me,megumu,ga,ge 苅karu,kari,gai 苑sono,en,on,utsu 苓miminagusa,rei,ryou 苔koke,tai
苗nae,kari,byou,myou 苛komakai,karai,iradatsu,ka,ga 若moshikuha,wakai,shitagau,jaku,nyaku
苦nigai,kurushii,kurushimu,ku 苧karamushi,o,cho 苫toma,sen 英hanabusa,hana,hiideru,ei
茂shigeru,mo,bou 茄nasu,ka 茅kaya,chi,bou,myou 茎kuki,kei,kou 茜akane,sen
茨ibara,kusabuki,kaya,shi,ji 茶cha,sa,ta 茸shigeru,take,kinoko,jou 草kusa,sou 荊ibara,muchi,kei,kyou
荏e,jin,nin 荒areru,arai,arasu,kou 荘ogosoka,sou,shou 荷ni,ninau,ka 荻ogi,teki 莞i,mushiro,warau,kan
莫kure,nai,nakare,bo,baku,maku 莱akaza,awachi,kougai,rai,ri 菅suge,kan,ken 菊kikunohana,kiku
菌kinoko,kin 菓kudamono,kashi,ka 菖shoubu,shou 菜na,sai 菟usagi,to,tsu,zu 菩hotokegusa,hai,bo
華hana,hanayaka,ka,ke 菰makomo,ko 菱hishi,ryou 萄budou,tou,dou 萌mebae,kizasu,moeru,hou,bou
萎naeru,i 萩hagi,shuu 萱kaya,ken 落ochiru,otosu,sato,raku 葉ha,you,shou 葎mugura,ritsu
著arawasu,ichijirushi,tsuku,cho,chaku,jaku 葛kuzu,tsuzura,katsu,kachi 葡ho,bu 董tadasu,tou 葦ashi,i
葬houmuru,sou 葱negi,sou 葵aoi,ki,gi 葺fuku,fuki,shuu 蒋makomo,hagemasu,shou,sou
蒐akane,atsumeru,kari,shuu 蒔ueru,maku,shi,ji 蒙oou,koumuru,kurai,bou,mou 蒜hiru,nobiru,san
蒲gama,kama,ho,bu 蒸musu,ogara,murasu,jou 蒼ao,aoi,sou 蓄takuwaeru,takuwae,chiku,kiku 蓉you,ou
蓋kasa,futa,oou,gai,kou,kai 蓑mino,sa,sai 蓬yomogi,hou 蓮hasu,ren 蔀shitomi,hou,bu
蔑sagesumu,naigashiro,nai,betsu 蔓tsuru,ban,man 蔚otokoyomoki,utsu,i 蔦tsuta,chou 蔭kage,in
蔵kura,kakureru,osameru,zou 蔽oou,ooi,hei 蕃shigeru,ban,han 蕉kiasa,kogeru,shou 蕊shibe,zui
蕎kyou,gyou 蕗fuki,ro 蕨warabi,ketsu 蕩ugoku,tou 蕪areru,kabura,bu,mu 薄usui,semaru,susuki,haku
薗sono,en 薙karu,nagu,tei,chi 薦susumeru,kusayomogi,komo,sen,shin 薩sukuu,satsu,sachi 薪takigi,shin
薫kaoru,kaorigusa,kaori,kun 薬kusuri,yaku 薮yabu,sou,su 薯imo,sho,jo 藁wara,kou 藍ai,ran
藤fuji,tou,dou 藩magaki,han 藷imo,sho,jo 藻mo,sou 蘇yomigaeru,so,su 蘭fujibaka,ran 虎tora,ko
虐shiitageru,sokonau,gyaku 虚munashii,kyo,ko 虜toriko,ryo 虞osore,ureeru,omonpaka,gu 虫mushi,chuu,ki
虹niji,kou 虻abu,bou 蚊ka,bun 蚕kaiko,san,ten 蚤nomi,hayai,sou 蛇hebi,ja,i,da 蛋tamago,tan
蛍hotaru,kei,ei,gyou 蛎kaki,rei 蛙kaeru,a,wa 蛤hamaguri,kou 蛭hiru,shitsu,chitsu 蛮ebisu,ban
蛸tako,sou,shou 蛾ga,gi 蜂hachi,hou 蜘kumo,chi 蜜mitsu,hachimitsu,bitsu 蝉semi,sen,zen
蝋mitsurou,rousoku,rou 蝕mushibamu,shoku 蝦ebi,ka 蝶chouchou,chou 蝿hae,you 融tooru,tokeru,yuu
螺nina,ra 蟹kani,kai 蟻ari,gi 血chi,ketsu 衆ooi,shuu,shu 行iku,yuku,okonau,kou,gyou,an
術michi,sube,waza,jutsu 街machi,gai,kai 衛mamoru,mamori,ei,e 衝tsuku,shou 衡hakari,hakaru,kou
衣koromo,kiru,i,e 表omote,arawasu,uwagi,hyou 衰otoroeru,sa,sui 衷uchi,magokoro,chuu 衿eri,kin
袈ka,ke 袋fukuro,tai 袖sode,shuu 被koumuru,oou,kiru,hi 袴hakama,ko 袷awase,kou,kyou
裁tatsu,sabaku,sai 裂saku,sakeru,retsu 装yosoou,yosooi,sou,shou 裏ura,ri 裕yutaka,yuu,yu 補oginau,ho
裟sa,sha 裡ura,uchi,ri 裳mo,mosuso,shou 裸hadaka,ra 製tatsu,tsukuru,sei 裾suso,kyo
複kasaneru,futatabi,fuku 褐nunoko,kachi,katsu 褒homeru,hou 襖ao,fusuma,ou 襟eri,kin
襲osou,kasane,tsugu,shuu,juu 西nishi,sei,sai 要iru,motomeru,kaname,you 覆oou,kutsugaesu,ooi,fuku,fuu
覇hatagashira,ha,haku 見miru,mieru,mamieru,ken 規bunmawashi,nori,tadasu,ki 視miru,shi
覗ukagau,nozoku,nozoki,shi 覚oboeru,samasu,satoru,kaku,kou 覧miru,ran 親shitashii,oya,mizukara,shin
観miru,shimesu,kan 角tsuno,kado,sumi,kaku,roku,koku 解toku,tokeru,satoru,kai,ge
触fureru,sawaru,fure,shoku,soku 言koto,iu,kotoba,gen,gon,gin 訂hakaru,tadasu,tei,chou
計hakaru,kazoeru,hakarigoto,kei,kai 訊tou,jin,shin,shun 討utsu,tazuneru,tou
訓oshieru,oshie,yomu,kun,kin 託yoru,kakotsukeru,taku 記shirusu,shirushi,ki
訟arasou,uttaeru,uttae,shou,ju 訣wakareru,wakare,ketsu,kei 訪otozureru,tazuneru,tou,hou
設moukeru,shitsuraeru,moshi,setsu,sechi 許yurusu,bakari,moto,kyo,ko 訳wake,toku,yaku,eki
訴uttaeru,uttae,so 診miru,shin 註toku,tokiakashi,shirusu,chuu,chu 証akashi,shou,sei 詐itsuwaru,sa
詑azamuku,unuboreru,asahaka,ta,i 詔mikotonori,tsugeru,shou 評hakaru,agetsurau,hyou,hei
詞kotoba,shi,ji 詠yomu,utau,nagameru,ei 詣itaru,mouderu,kei,gei 試kokoromiru,tamesu,shi
詩karauta,shi 詫kakotsu,wabiru,wabi,ta 詮nori,sen 詰tsumeru,najiru,tsumaru,kitsu
話hanasu,hanashi,wa,kai 該kaneru,sono,gai,kai 詳kuwashii,tsumabiraka,shou,you 誇hokoru,hokori,ko,ka
誉homare,homeru,yo 誌shirusu,shi 認mitomeru,shitatameru,mitome,nin 誓chikau,chikai,sei,zei
誕itsuwaru,tan 誘sasou,izanau,yuu 語kataru,kotoba,tsugeru,go,gyo 誠makoto,makotoni,sei,jou
誤ayamaru,ayamari,go 説toku,yorokobu,setsu,zei,etsu 読yomu,yomi,toku,tou,doku 誰dare,sui
課kokoromiru,ka 誹soshiru,soshiri,hi 誼yoi,yoshimi,gi 調totonou,shiraberu,yawaragu,chou
談kataru,dan,tan 請kou,ukeru,koi,sei,shou,shin 諌isameru,kan 諏hakaru,shu,sou,su
諒akirakanisu,makoto,makotoni,ryou 論agetsurau,toku,sadameru,ron,rin 諜ukagau,shimesu,chou
諦tsumabiraka,makoto,akirameru,tei,tai 諭satosu,yu 諮hakaru,tou,shi 諸moro,kore,sho 諺kotowaza,gen
諾ubenau,daku 謀hakaru,hakarigoto,bou,mu 謁mamieru,etsu 謂iu,omou,ii,i 謄utsusu,tou 謎nazo,mei
謙herikudaru,ken 講kou,hakaru,hanashiau 謝ayamaru,wabi,kotowaru,sha,ja 謡utai,utau,you
謬ayamaru,byou,byuu,myuu 謹tsutsushimu,kin 識shiru,shirushi,shirusu,shiki,shoku,shi 譜shirusu,fu,ho
警imashimeru,imashime,kei,kyou 議hakaru,gi 譲yuzuru,semeru,jou 護mamoru,go,ko 讃homeru,san
讐mukuiru,ada,shuu 谷tani,kiwamaru,koku,yoku 豆mame,takatsuki,tou,zu 豊yutaka,toyo,hou,fuu
豚buta,ton 象kata,katadoru,nori,shou,zou 豪yamaarashi,gou,kou 豹hyou,hou 貌katachi,katadoru,bou,baku
貝kai,bai,hai 貞tadashii,tei,jou 負ou,makeru,tanomu,fu,bu 財takara,wazuka,zai,sai
貢mitsugu,mitsugi,kou,ku 貧mazushii,hin,bin 貨takara,ka 販akinau,han 貫tsuranuku,hiku,kan,wan
責semeru,seme,seki,sai 貯takuwaeru,cho 貰morau,morai,sei,sha 貴toutoi,tattoi,toutobu,ki 買kau,bai
貸kasu,tai,toku 費tsuiyasu,tsuieru,tsuie,hi,futsu 貼haru,tsuku,ten,chou 貿kaeru,akinau,bou,mo
賀yorokobu,ga,ka 賂mainau,ro 賃yatou,chin,jin 賄makanau,mainau,makanai,wai,kai 資moto,shi
賊sokonau,zoku 賎iyashi,sen,zen 賑nigiwau,nigyaka,nigiwai,shin 賓maroudo,shitagau,hin
賛tasukeru,tataeru,san 賜tamawaru,tamau,tamamono,shi 賞homeru,shou 賠tsugunau,bai,hai
賢kashikoi,masaru,ken 賦mitsugi,fu 質moto,tasukeru,toru,shitsu,shichi 賭kakeru,kake,to 購aganau,kou
贈okuru,zou,sou 贋nise,gan 赤aka,akai,seki,shaku 赦yurusu,sha 赫akai,kagayaku,kaku 走hashiru,sou,shu
赴omomuku,fu 起okiru,okoru,tatsu,ki 超koeru,kosu,chou 越koeru,kosu,etsu,ochi,katsu
趣omomuki,omomuku,unagasu,shu,soku,sou 趨hashiru,omomuku,suu,shu,soku
足ashi,tariru,tasu,soku,shoku,suu 距kezume,tagau,hedateru,kyo 跡ato,seki,shaku
跨matagu,matagaru,ko,ka 路ji,michi,ro 跳haneru,tobu,odoru,chou,tou 践fumu,sen 踊odoru,odori,you
踏fumu,tou 蹄hizume,tei 蹟ato,seki,shaku 蹴keru,shuu,shuku 躍odoru,yaku,teki 身mi,mizukara,shin,ken
躯karada,ku 車kuruma,sha,kyo 軌wadachi,michi,ki 軍tsuwamono,ikusa,gun,kun 軒noki,ken
軟yawaraka,yawarakai,nan,zen,nen 転korobu,korogaru,meguru,ten 軸shingi,makimono,jiku
軽karui,karoyaka,karonjiru,kei,kyou,kin 較kuraberu,kaku,kou 載noseru,shirusu,noru,sai
輔tasukeru,tasuke,suke,fu,bu,ho 輝kagayaku,kagayaki,ki,kun 輩tomogara,hai 輪wa,rin
輯atsumeru,yawaragu,shuu 輸okuru,itasu,yu,shu 輿koshi,yo 轄kusabi,katsu 轍wadachi,tetsu
轟todoroki,todoroku,gou,kou 轡tazuna,kutsuwa,hi 辛karai,tsurai,kanoto,shin
辞yameru,kotoba,kotowaru,ji,shi 辰tatsu,shin 辱hazukashime,katajikena,joku,niku
農kusagiru,tagayasu,nou,dou 辺atari,be,hotori,hen 辻tsuji 込komu,komi 辿tadoru,tadori,ten
迂sakeru,tooi,toomichi,u 迄oyobu,made,kitsu 迅hayai,jin,shin,shun 迎mukaeru,gei 近chikai,kin,kon
返kaesu,kaeru,hen,han,hon 迦kuraberu,deau,ka 迩chikai,ji,ni 迫semaru,haku,hyaku
迭kawaru,katamini,tetsu,itsu 述noberu,jutsu 迷mayou,madou,mayoi,mei 追ou,tsui,tai
退shirizoku,shirizokeru,tai,ton 送okuru,okuri,sou 逃nigeru,nogasu,nogareru,tou
逆sakarau,mukaeru,arakajime,gyaku,geki 透suku,sukasu,tooru,tou 逐ou,chiku,jiku 逓tagaini,kawaru,tei
途michi,to,zu 逗todomaru,tou,zu 這hau,hai,mukaeru,gen,sha 通tooru,kayou,toori,tsuu,tsu,tou
逝yuku,sei,setsu 速hayai,sumiyaka,soku 造tsukuru,itaru,naru,zou 逢au,mukau,ai,hou,bu
連tsuranaru,tsureru,shikirini,ren 逮oyobu,tai,tei 週meguru,shuu 進susumu,susumeru,shin,jin
逸hashiru,ushinau,soreru,itsu,ichi 逼semaru,hitsu,hyoku 遁nogareru,ton,shun 遂togeru,tsuini,sui,zui
遅osoi,okureru,matsu,chi 遇au,motenasu,tamatama,guu,ku 遊asobu,asobi,susabi,yuu,yu
運hakobu,meguru,megurasu,un 遍amaneshi,hen 過sugiru,ayamatsu,toga,ka 道michi,iu,michibiku,dou,tou
達tooru,todoku,tatsu,dachi 違chigau,tagau,yokoshima,i 遜yuzuru,herikudaru,shitagau,son
遠tooi,toozakaru,ochi,en,on 遡sakanoboru,so 遣tsukawasu,tsukau,yaru,ken 遥haruka,you
適yuku,kanau,masani,teki,seki 遭au,sou 遮saegiru,sha 遵shitagau,jun,shun 遷utsuru,utsusu,sen
選erabu,sen,san 遺nokosu,wasureru,suteru,i,yui 遼haruka,ryou 避sakeru,hi
還kaeru,mata,meguru,kan,sen,gen 邑kuni,mura,ureeru,yuu,ou 那nanzo,nani,da,na 邦kuni,hou
邪ya,ka,yokoshima,ja,sha 邸yashiki,tei,tai 郁akiraka,kaguwashii,sakan,iku 郊matsuru,inaka,kou
郎otoko,rou 郡koori,gun,kun 部wakeru,suberu,tsukasa,bu,ho,hou 郭kuruwa,kaku 郵shukuba,yuu
郷sato,furusato,sakini,kyou,gou 都miyako,subete,to,tsu,cho 鄭kasaneru,tei,jou 酉tori,minoru,yuu
酋osa,shuu 酌kumu,shaku 配kubaru,narabu,naraberu,hai 酎kamosu,chuu 酒sake,shu 酔you,yoi,sui
酢su,saku 酪chichizake,raku 酬mukuiru,mukui,shuu 酵moto,kou 酷kibishii,hanahadashi,mugoi,koku,kaku
酸sui,su,tsurai,san 醇moppara,shun,jun 醍tei,tai,dai 醐ko,go 醒sameru,samasu,sei 醗kamosu,hatsu
醜minikui,nikumu,tagui,shuu 醤hishio,shou 醸kamosu,jou 釆wakatsu,wakareru,hizume,han,ban,hen
采toru,sai 釈toku,suteru,yurusu,shaku,eki 里sato,ri 重omoi,kasaneru,e,chou,juu 野no,ya,sho
量hakaru,ryou 金kane,kin,kon 釘kugi,tei,chou 釜kama,fu 針hari,shin 釣tsuri,tsuru,chou 釦botan,kou,ku
釧udewa,kushiro,sen 鈍nibui,niburu,don,ton 鈎kagi,kakeru,kou,ku 鈴suzu,rei,rin,ryou 鈷tatsu,ko,ku,go
鉄kurogane,tetsu 鉛namari,en 鉢hachi,hatsu 鉦kane,sei,shou 鉱aragane,kou 鉾hoko,kitsusaki,bou,mu
銀shirogane,gin,gon 銃tsutsu,juu,shuu 銅akagane,dou,tou 銑zuku,sen 銘shirusu,mei,myou
銚nabe,suki,hoko,you,chou 銭zeni,suki,sen,zen 鋒hokosaki,hoko,hou 鋤kuwa,suku,suki,jo,so
鋪shiku,mise,ho,fu 鋭surudoi,hayai,ei,tai 鋲byou 鋳iru,chuu 鋸nokogiri,kyo,ko 鋼hagane,kou
錆kuwashii,sabi,sei,shou 錐kiri,sui 錘tsumu,omori,tsui,sui 錠joumae,jou,tei 錦nishiki,kin
錨ikari,byou 錫suzu,seki,shaku,shi 錬neru,ren 錯majiru,tagau,oku,saku,so 録shirusu,roku,ryo
鍋nabe,ka 鍍mekki,to 鍔tsuba,gaku 鍛kitaeru,tan 鍬suki,kuwa,shuu,shou 鍵kagi,ken
鍾sakazuki,atsumeru,shou 鎌kama,ren 鎖kusari,tozasu,sa 鎗yari,sou,shou 鎚tsuchi,tsui,tai
鎧yoroi,gai,kai 鎮shizumeru,osae,shizumaru,chin,ten 鏑yajiri,kaburaya,teki 鏡kagami,kyou,kei
鐘kane,shou 鐙takatsuki,hitomoshi,abumi,tou 鐸suzu,taku 鑑kagami,kangamiru,kan 鑓yari
長nagai,takeru,osa,chou 門kado,mon,bon 閃hirameku,sen 閉tojiru,shimeru,tozasu,hei,hetsu
開hiraku,aku,kai 閏uruu,jun 閑shikiri,shizuka,narau,kan,ken 間aida,ma,shizuka,kan,ken
関seki,kannuki,kakawaru,kan,ken,wan 閣kannuki,tana,takadono,kaku 閤kugurido,kou
閥iegara,isao,batsu,hatsu 閲kemisuru,heru,etsu 闇tojiru,kurai,yami,an,on 闘tatakau,tatakai,tou
阜oka,fu 阪saka,han 防fusegu,tsutsumi,bou,hou 阻habamu,kewashii,hedateru,so,sho 阿kuma,omoneru,o,a
陀kewashii,da,ta 附tsuku,fu,hou 降oriru,furu,taguru,kou 限kagiru,kagiri,gen,kan 陛kizahashi,hei 院in
陣jindate,ikusa,jin,chin 除nozoku,harau,jo,ji 陥ochiiru,otoshiireru,kan,ken 陪shitagau,bai,hai
陰kage,kageru,kurai,in,on,an 陳tsuraneru,noberu,furui,chin,jin 陵misasagi,shinogu,oka,ryou
陶sue,tou,you 陸oka,riku,roku 険kewashii,ken 陽hi,itsuwaru,you 隅sumi,guu,gu 隆nakadaka,takai,ryuu
隈kuma,wai,e 隊kumi,tai,tsui 階kizahashi,hashigo,shina,kai 随shitagau,zui,sui
隔hedateru,hedataru,hedatari,kaku 隙suki,hima,geki,keki,kyaku 際kiwa,majiwaru,ai,sai
障sawaru,hedate,fusegu,shou 隠kakureru,kakusu,yoru,in,on 隣tonari,tonaru,rin 隷shimobe,shitagau,rei
隻hitotsu,seki 隼hayabusa,jun,shun 雀suzume,jaku,saku 雁kari,gan 雄osu,o,yuu 雅miyabiyaka,tsune,ga,a
集atsumaru,tsudou,atsumeru,shuu,juu 雇yatou,yatoi,ko 雌mesu,me,shi 雑majiru,majieru,zatsu,zou
雛hina,suu 離hanareru,hanasu,tsuku,ri 難katai,muzukashii,nan 雨ame,ama,u 雪yuki,susugu,setsu
雫shizuku,da,dan 雰kiri,fun 雲kumo,un 零ochiru,furu,koboreru,rei 雷kaminari,ikazuchi,rai,rui
電inazuma,den,ten 需nureru,matsu,motomeru,ju 震furuu,furueru,shin 霊tama,rei,ryou 霜shimo,sou
霞kasumi,kasumu,ka,ge 霧kiri,mu,bu 露tsuyu,arawareru,ro 青ao,aoi,sei,shou
靖yasui,yasunjiru,yasu,sei,jou 静shizuka,shizumeru,shizumaru,sei,jou 非soreru,arazu,hi
面omo,omote,tsura,men,ben 革kawa,aratamaru,aratameru,kaku,kyoku 靭shinayaka,utsubo,yugi,jin
靴kutsu,ka 鞄kaban,hou,haku 鞍kura,an 鞘saya,sou,shou 鞠mari,kiku,kyou 鞭muchi,muchiutsu,hen,ben
韓igeta,kan 韮nira,kyou,ku 音oto,ne,on,in 韻hibiki,in,un 響hibiku,hibiki,kyou
頁kashira,peeji,ketsu,you,kechi 頂itadaki,itadaku,chou,tei 頃koro,shibaraku,kei,kyou,ki
項unaji,kou,gou 順sunao,shitagau,jun,shun 須hige,motomeru,mochiiru,shu,su
預azukeru,arakajime,azukaru,yo 頑katakuna,gan,gen 頒wakeru,shiku,han,fun
頓nukazuku,tsumazuku,tomini,ton,totsu 頗katayoru,sukoburu,ha 領unaji,eri,osameru,ryou,rei 頚kubi,kei
頬hoo,kyou 頭atama,kashira,koube,tou,zu,to 頴hosaki,ei 頻shikirini,hin,bin
頼tanomu,tayoru,tayori,rai 題hitai,dai 額hitai,taka,gaku,gyaku 顎ago,gaku 顔kao,gan,gen
顕akiraka,arawareru,ken,gen 願negau,negai,gan,gen 顛itadaki,taoreru,ten 類tagui,rui,rai
顧kaerimiru,ko 風kaze,fuu,fu 飛tobu,tobasu,hi 食kuu,kurau,taberu,shoku,shi,jiki 飢ueru,ki
飯meshi,han,bon 飲nomu,in,on 飴ame,i,shi 飼kau,yashinau,shi,ji 飽akiru,hou 飾kazaru,kazari,shoku
餅mochi,hei,hyou 養yashinau,yashinai,you 餌mochi,e,esa,ji 餐tabemono,kuu,san,son 餓ueru,ga
館yakata,tate,kan 饗motenasu,ae,ukeru,kyou 首kubi,koube,shirushi,shu,shuu 香kaori,ka,kou,kyou
馨kaoru,kaori,kei,kyou 馬uma,ba,me,ma 馳haseru,chi,ji 馴nareru,narasu,shitagau,shun,kun
駁madara,majiru,baku,haku 駄noseru,ta,da,tai,dai 駅umaya,eki 駆kakeru,karu,ku 駈kakeru,karu,ku
駐todomaru,todomeru,chuu,chu 駒koma,ku 駕noru,shinogu,ga 駿sugureru,ookii,nagai,shun 騎noru,ki
騒sawagu,sawagashii,urei,sou 験shirushi,akashi,tamesu,ken,gen 騨madarauma,tan,dan,da
騰noboru,agaru,tou 驚odoroku,odorokasu,kyou,kei 骨hone,kotsu 骸mukuro,kai,gai 髄zui,sui
高takai,takamaru,takasa,kou 髪kami,hatsu 髭hige,shi 鬼oni,ki 魁kashira,sakigake,kai
魂tamashii,kon,gon 魅mononoke,bakemono,sudama,mi,bi 魔mamono,ma,ba 魚uo,sakana,sunadoru,gyo
魯oroka,ro 鮎ayu,namazu,nen 鮒funa,fu,bu 鮪maguro,shibi,i,yuu 鮫same,mizuchi,kou
鮭fugu,sakana,sake,kei,kai 鮮azayaka,sukunai,sen 鯉koi,ri 鯖saba,sei 鯛tai,chou 鯨kujira,gei
鯵aji,sou 鰍dojou,inada,kajika,shuu 鰐wani,gaku 鰭hire,ki 鰯iwashi 鰹katsuo,ken 鰻unagi,ban,man
鱈tara,setsu 鱒masu,son,ten 鱗uroko,rin 鳥tori,chou 鳩hato,atsumeru,kyuu,ku 鳳ootori,hou,fuu
鳴naku,naru,narasu,mei 鳶tobi,tonbi,en 鴇nogan,toki,hou 鴎kamome,ou 鴛en,on 鴨kamo,ou 鴫shigi
鴬uguisu,ou,you 鴻ootori,hishikui,kou 鵜u,tei 鵠kugui,mato,koku,kou 鵡bu,mu 鵬ootori,hou
鶏niwatori,tori,kei 鶴tsuru,kaku 鷲washi,shuu,ju 鷹taka,you,ou 鷺sagi,ro,ryo 鹸aku,ken,kan,sen
鹿shika,ka,roku 麓fumoto,roku 麗uruwashii,tsuranaru,narabu,rei,ri 麟rin 麦mugi,baku 麹kouji,kiku
麺mugiko,men 麻asa,ma,ba 麿maro,ro 黄ki,kou,ou 黍kibi,sho 黒kuroi,kuro,koku 黙damaru,modasu,moku
黛mayuzumi,tai 鼎kanae,masani,tei 鼓tsuzumi,ko 鼠nezumi,so,sho 鼻hana,bi,hi 齢yowai,rei
龍tatsu,ryuu,rou
"""
