<?xml version="1.0" encoding="utf-8"?>
<!--
	Fyne's packager uses this in place of its own, which is debuggable and asks for storage permissions.
	From API 36, Fyne gets Back only if enableOnBackInvokedCallback is false.
-->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.tictactoe3d.app">
	<application
		android:label="3D Tic-Tac-Toe"
		android:icon="@mipmap/ic_launcher"
		android:roundIcon="@mipmap/ic_launcher_round"
		android:enableOnBackInvokedCallback="false">
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:label="3D Tic-Tac-Toe"
			android:configChanges="orientation|keyboardHidden|uiMode"
			android:exported="true"
			android:theme="@style/SplashTheme">
			<meta-data android:name="android.app.lib_name" android:value="tictactoe3d" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
		<receiver android:name="org.golang.app.FyneNotificationReceiver" android:exported="false" />
	</application>
	<uses-permission android:name="android.permission.INTERNET" />
</manifest>
